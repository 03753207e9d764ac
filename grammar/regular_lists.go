package grammar

import (
	"errors"
	"fmt"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

// regularTraits are the words that may follow a category's name in parentheses.
var regularTraits = map[string]func(*model.Category){
	"shared":   func(c *model.Category) { c.Kind = model.Shared },
	"variable": func(c *model.Category) { c.Kind = model.Variable },
	"ordered":  func(c *model.Category) { c.Ordered = true },
	"cyclic":   func(c *model.Category) { c.Cyclic = true },
	"position": func(c *model.Category) { c.Position = true },
	"hidden":   func(c *model.Category) { c.Hidden = true },
	"guessed":  func(c *model.Category) { c.Guessed = true },
}

// list reads "- months (ordered, cyclic): January = 1, April = 4, ? = 6".
func (r *regularReader) list(item regularItem) bool {
	line := item.joined(r.Text)
	if !strings.HasPrefix(line.text, "- ") || !strings.Contains(line.text, ":") {
		return false
	}
	category, err := regularCategory(line.after(len("-")))
	r.lists = append(r.lists, line)
	r.Categories = append(r.Categories, category)
	if err != nil {
		r.complain(line, "cannot read this list: "+err.Error())
		r.listFailed = true
	}
	return true
}

// checkLists leaves the puzzle without categories unless they are all sound.
func (r *regularReader) checkLists() error {
	for i := 0; i < len(r.Categories) && !r.listFailed; i++ {
		err := (&model.Puzzle{Categories: r.Categories[:i+1]}).Validate()
		if limit, ok := errors.AsType[*model.LimitError](err); ok {
			return limit
		}
		if err != nil {
			r.complain(r.lists[i], err.Error())
			r.listFailed = true
		}
	}
	if r.listFailed {
		r.Categories = nil
	}
	if len(r.Categories) == 0 && len(r.Problems) == 0 {
		r.complain(regularLine{regularHeading, strings.Index(r.Text, regularHeading)},
			`no options are listed: add a line for each category, such as "- shoes: blue, green, red"`)
	}
	return nil
}

func regularCategory(line regularLine) (model.Category, error) {
	c := model.Category{Kind: model.OneToOne}
	c.Name, line, _ = line.value("(:")
	for more := strings.HasPrefix(line.text, "("); more; more = strings.HasPrefix(line.text, ",") {
		var trait string
		if line = line.after(1); strings.HasPrefix(line.text, "in ") {
			c.Unit, line, _ = line.after(len("in")).value(",)")
		} else if trait, line, _ = line.value(",)"); regularTraits[trait] != nil {
			regularTraits[trait](&c)
		} else {
			return c, fmt.Errorf(`%q is none of shared, variable, ordered, cyclic, position, hidden, guessed and "in" with a unit`, trait)
		}
	}
	if strings.HasPrefix(line.text, ")") {
		line = line.after(1)
	}
	for separator := ":"; line.text != ""; separator = "," {
		if !strings.HasPrefix(line.text, separator) {
			return c, fmt.Errorf("%q is missing before %.20q", separator, line.oneLine())
		}
		option, rest, err := regularOption(line.after(1), c.Ordered)
		if err != nil {
			return c, err
		}
		c.Options, line = append(c.Options, option), rest
	}
	return c, nil
}

// regularOption reads "April = 4", "30", or "?" for an option that is never named.
func regularOption(line regularLine, ordered bool) (model.Option, regularLine, error) {
	label, line, quoted := line.value(",=")
	option := model.Option{Label: label}
	switch {
	case label == "" && !quoted:
		return option, line, errors.New(`an option is missing: write "?" for one that has no name`)
	case label == "?" && !quoted:
		option.Label = ""
	}
	digits := label
	if strings.HasPrefix(line.text, "=") {
		digits, line, _ = line.after(1).value(",")
	} else if !ordered {
		return option, line, nil
	}
	var ok bool
	if option.Value, ok = regularNumber(digits); !ok {
		return option, line, fmt.Errorf(`%q needs a number, as in "%s = 1"`, label, label)
	}
	return option, line, nil
}

// value takes a quoted string, or else the text up to one of the stops. The
// comma of "1,250" is not a stop.
func (l regularLine) value(stops string) (value string, rest regularLine, quoted bool) {
	if value, rest, ok := l.quoted(); ok {
		return value, rest.after(0), true
	}
	end := 0
	for ; end < len(l.text); end++ {
		if strings.IndexByte(stops, l.text[end]) >= 0 && !regularThousands(l.text, end) {
			break
		}
	}
	return regularLine{text: l.text[:end]}.oneLine(), l.after(end), false
}

func regularThousands(text string, comma int) bool {
	digits := func(from, to int) bool {
		return from >= 0 && to <= len(text) && strings.Trim(text[from:to], "0123456789") == ""
	}
	return text[comma] == ',' && digits(comma-1, comma) && digits(comma+1, comma+4) && !digits(comma+4, comma+5)
}
