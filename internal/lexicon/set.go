package lexicon

import "strings"

// Set makes a set of the words of a list, which white space separates.
func Set(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
