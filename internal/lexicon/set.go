package lexicon

import "strings"

// Set makes a set of the words of a list, which white space separates.
func Set(list string) map[string]bool {
	set := make(map[string]bool, strings.Count(list, " ")+1)
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
