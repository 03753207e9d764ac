package mention

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/memo"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

var (
	stems       memo.Table[string]
	derivations memo.Table[[]string]
)

// stemOf is a word without its plural, and a number or an ordinal in digits.
func stemOf(word string) string {
	return *stems.Get(word, func(word string) string {
		q, n := quantity.Read([]string{word})
		if n == 0 || q.Form > quantity.Ordinal {
			return singular(word)
		}
		digits := strconv.FormatFloat(q.Value, 'f', -1, 64)
		if q.Form == quantity.Ordinal {
			return digits + "th"
		}
		return digits
	})
}

func singular(word string) string {
	if len(word) <= 3 || strings.HasSuffix(word, "ss") {
		return word
	}
	if lemma := lexicon.Lemma(word, lexicon.Noun); lemma != "" && lemma != word {
		return lemma
	}
	return strings.TrimSuffix(word, "s")
}

// matchLoosely takes one word that is part of a label, derived from one, or nearly one.
func (m *Matcher) matchLoosely(token nlp.Token) (match Match) {
	word := token.Word
	if options := m.partial[stemOf(word)]; len(options) > 0 {
		match = Match{Options: onePerCategory(options), Way: Partial}
	} else if options := m.derived(word); len(options) > 0 {
		match = Match{Options: options, Way: Derived}
	} else {
		match = Match{Options: m.misspelled(token), Way: Typo}
	}
	if len(match.Options) > 0 {
		match.Length = 1
	}
	return match
}

// onePerCategory drops the options that share a word with another of their
// category: "Creek" does not choose between Bull Creek and Reedy Creek.
func onePerCategory(options []model.Ref) []model.Ref {
	if len(options) < 2 {
		return slices.Clip(options)
	}
	return slices.DeleteFunc(slices.Clone(options), func(option model.Ref) bool {
		return slices.ContainsFunc(options, func(other model.Ref) bool {
			return other != option && other.Category == option.Category
		})
	})
}

// endings make a person, an adjective or an activity out of a stem.
var endings = strings.Fields("er or ist ian an ese ish ing ed n y ic al ern")

// travels gives the means of travel that a word implies, where the dictionary does not derive one from the other.
var travels = map[string]string{"cyclist": "bicycle bike", "cycle": "bicycle bike", "bike": "bicycle", "pedestrian": "foot onfoot walking", "motorist": "car"}

// sourcesOf gives the keys of the labels from which a word may derive.
func sourcesOf(word string) []string {
	forms := append(lexicon.Related(word), lexicon.Lemma(word, lexicon.Verb))
	forms = append(forms, strings.Fields(travels[cmp.Or(lexicon.Lemma(word, lexicon.Verb), word)])...)
	var inflected []string
	if verb := lexicon.Lemma(word, lexicon.Verb); verb != "" {
		inflected = inflections(strings.ReplaceAll(verb, " ", ""))
	}
	related := len(forms)
	stem := stemOf(word)
	for _, ending := range endings {
		base, cut := strings.CutSuffix(stem, ending)
		if !cut || len(base) < 3 || lexicon.Classes(word) != 0 && !slices.Contains([]string{"er", "ing", "ed", "ist"}, ending) {
			continue
		}
		forms = append(forms, base, base+"e")
		if ending == "ist" || ending == "an" {
			forms = append(forms, base+"o", base+"a")
		}
		if base[len(base)-1] == base[len(base)-2] {
			forms = append(forms, base[:len(base)-1])
		}
		if ending == "er" {
			forms = append(forms, base+"ing")
		}
	}
	for i, form := range forms {
		if forms[i] = strings.ReplaceAll(form, " ", ""); strings.HasSuffix(form, "s") || strings.HasSuffix(form, "men") {
			forms[i] = singular(forms[i])
		}
	}
	// The inflections are no plurals, and most are no words, so they are not looked up.
	return slices.Insert(forms, related, inflected...)
}

func (m *Matcher) derived(word string) []model.Ref {
	if m.isHeading(word) {
		return nil
	}
	stem, forms := stemOf(word), *derivations.Get(word, sourcesOf)
	for _, index := range []map[string][]model.Ref{m.whole, m.partial} {
		for _, form := range forms {
			if options := onePerCategory(index[form]); len(options) > 0 {
				return options
			}
		}
	}
	if len(stem) >= 4 && lexicon.UsualKinds(word)&lexicon.Person != 0 {
		// "poet" for poetry, "magician" for magic
		for _, key := range m.keys {
			if shared := commonPrefix(key, stem); shared >= 5 && shared >= len(stem)-3 && shared >= len(key)-3 || shared == len(stem) && len(key) <= shared+3 {
				return m.whole[key]
			}
		}
	}
	return nil
}

func commonPrefix(a, b string) int {
	i := 0
	for i < len(a) && i < len(b) && a[i] == b[i] {
		i++
	}
	return i
}

func (m *Matcher) isHeading(word string) bool { return slices.Contains(m.headings, stemOf(word)) }

// inflections are the forms in which a list may name an activity: "skate" as "skating".
func inflections(verb string) []string {
	base, doubled := strings.TrimSuffix(verb, "e"), verb+verb[len(verb)-1:]
	return []string{base + "ing", doubled + "ing", base + "ed", doubled + "ed", base + "er", doubled + "er"}
}

// shortestSlip is the length of the shortest word that is taken for a slip. Shorter ones are all near some other.
const shortestSlip = 4

// misspelled finds the only option that is one slip from a word. A word that
// the dictionary knows is taken as meant, unless it is written as a name.
func (m *Matcher) misspelled(token nlp.Token) []model.Ref {
	stem := stemOf(token.Word)
	known := lexicon.Classes(token.Word) != 0
	if len(stem) < shortestSlip || known && !token.IsCapitalized() || m.isHeading(token.Word) {
		return nil
	}
	var found []model.Ref
	for _, index := range []map[string][]model.Ref{m.whole, m.partial} {
		for key, options := range index {
			if len(key) < 4 || key[0] != stem[0] || !OneSlipApart(key, stem) {
				continue
			}
			for _, option := range options {
				if label := m.Label(option); !slices.Contains(found, option) && (!known || len(label) > 0 && label[0].IsCapitalized()) {
					found = append(found, option)
				}
			}
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found
}

// OneSlipApart allows a letter added, dropped or changed, or two letters swapped.
func OneSlipApart(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	i := commonPrefix(a, b)
	switch {
	case len(a) == len(b)+1:
		return a[i+1:] == b[i:]
	case len(a) != len(b) || i == len(a):
		return false
	}
	return a[i+1:] == b[i+1:] || a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
}
