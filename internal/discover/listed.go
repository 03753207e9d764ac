package discover

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// listedGroups turns the lists into groups, and reports those that cannot be categories.
func (f *finder) listedGroups() (groups []*group, problems []model.Problem) {
	size := f.commonestLength()
	for i, list := range f.Lists {
		g := &group{name: list.Name, origin: fromList}
		if g.name == "" {
			g.name = fmt.Sprintf("list %d", i+1)
		}
		seen := make(map[string]bool, len(list.Options))
		for _, o := range list.Options {
			key := strings.ToLower(o.Text)
			if o.Text == "?" {
				g.add("", nil)
				continue
			}
			if seen[key] {
				problems = append(problems, f.problem(o.Span, fmt.Sprintf("the list %q has the option %q twice", g.name, o.Text),
					"Give each option once, or write ? for one that has no name."))
			}
			seen[key] = true
			g.add(o.Text, phraseOf(o.Tokens))
		}
		if n := len(list.Options); n != len(f.Lists[size].Options) {
			problems = append(problems, f.problem(spanOf(list),
				fmt.Sprintf("the list %q has %s, but %q has %d", g.name, count(n, "option"), f.Lists[size].Name, len(f.Lists[size].Options)),
				"Give every list as many options, and write ? for one that has no name."))
		}
		g.addHeading(list)
		groups = append(groups, g)
	}
	return groups, problems
}

// commonestLength returns the first list that is as long as most are.
func (f *finder) commonestLength() int {
	lists, best := map[int]int{}, 0
	for _, list := range f.Lists {
		lists[len(list.Options)]++
	}
	for i, list := range f.Lists {
		if lists[len(list.Options)] > lists[len(f.Lists[best].Options)] {
			best = i
		}
	}
	return best
}

func spanOf(l nlp.List) model.Span {
	if len(l.Options) == 0 {
		return l.Heading.Span
	}
	return model.Span{Start: l.Options[0].Span.Start, End: max(l.Options[0].Span.End, l.Options[len(l.Options)-1].Span.End)}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// addHeading takes the nouns and verbs of a list's heading as the group's words.
func (g *group) addHeading(list nlp.List) {
	for word := range strings.FieldsSeq(strings.ToLower(list.Name)) {
		if !isFunctionWord(word) || placeNouns.Has(stem(word)) {
			g.addWord(dictionaryForm(word, lexicon.Noun|lexicon.Verb))
		}
	}
	for _, t := range list.Heading.Tokens {
		if t.IsWord() && !slices.Contains(g.words, stem(t.Word)) && !isFunctionWord(t.Word) && !isNumber(t.Word) && !anybody.Has(stem(t.Word)) {
			if class := lexicon.Usual(t.Word) & (lexicon.Noun | lexicon.Verb); class != 0 {
				g.addWord(lexicon.Lemma(t.Word, class))
			}
		}
	}
	if sex := lexicon.SexOfWord(strings.ToLower(list.Name)); sex != lexicon.Unknown {
		for _, o := range g.options {
			o.sex = sex
		}
	}
}

func dictionaryForm(word string, classes lexicon.Class) string {
	if lemma := lexicon.Lemma(word, classes); lemma != "" {
		return lemma
	}
	return stem(word)
}
