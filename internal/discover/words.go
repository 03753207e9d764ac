package discover

import (
	"strings"
	"sync"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// tag is the part that a token plays in its sentence.
type tag uint8

const (
	untagged tag = iota
	punctuation
	determiner
	preposition
	conjunction
	pronoun
	auxiliary
	// logic is for words of negation, order, place and degree, which never name an option.
	logic
	title
	adverb
	verb
	number
	// content is for the nouns and adjectives of which options are made.
	content
)

var closedClasses = sync.OnceValue(func() map[string]tag {
	tags := map[string]tag{}
	for t, words := range map[tag]string{
		determiner: `a an the this that these those each every some any no another his her its their my our your whose both all either neither such`,
		preposition: `of in on at to from with by for as into onto upon about over under through via during without within near beside besides behind
			between among amongst across around along toward towards off up down out like unlike per than before after above below beneath past since until except
			against despite inside outside throughout amid atop aboard alongside underneath`,
		conjunction: `and or but nor while whereas although though because if unless then so when where whether yet however`,
		pronoun: `he she it they him them i we you me us who whom which what whoever whichever whatever someone somebody anyone anybody everyone everybody
			nobody none something anything nothing everything himself herself itself themselves hers theirs there here how why`,
		auxiliary: `is are was were be been being am has have had having do does did will would shall should can could might must`,
		logic: `not never only also exactly immediately directly somewhere sometime just very too more less fewer most least fewest next left right
			middle center centre end ends adjacent opposite far further farther furthest farthest leftmost rightmost last former latter
			same different unique distinct other
			others else respectively necessarily order position positions ahead apart away earlier later twice half odd even own favorite favourite
			certain particular specific various several many much few immediate penultimate clockwise counterclockwise anticlockwise true false
			always already still again together ago now today yesterday tomorrow respective separate following`,
		title: `mr mrs ms miss dr prof sir mister messrs mesdames madam madame`,
	} {
		for word := range strings.FieldsSeq(words) {
			tags[word] = t
		}
	}
	return tags
})

func isFunctionWord(word string) bool { return closedClasses()[word] != untagged }

// anybody has the nouns that stand for any entity and tell none apart.
const anybody wordlist.List = `person people one ones individual man men woman women guy lady ladies gentleman gentlemen boy girl child children kid
	fellow chap folk owner friend neighbor neighbour resident occupant inhabitant member lover fan enthusiast`
