package mention

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

func tokenize(text string) (tokens []nlp.Token, plain []string) {
	tokens = nlp.Tokenize(text, model.Span{End: len(text)})
	for _, token := range tokens {
		plain = append(plain, token.Word)
	}
	return tokens, plain
}

func matcherOf(lists ...string) *Matcher {
	var categories []Category
	for _, list := range lists {
		heading, options, _ := strings.Cut(list, ": ")
		category := Category{Heading: strings.Fields(heading)}
		var labels [][]string
		for option := range strings.SplitSeq(options, ", ") {
			tokens, plain := tokenize(option)
			category.Labels, labels = append(category.Labels, tokens), append(labels, plain)
		}
		if scale, ok := quantity.ScaleOf(category.Heading, labels); ok {
			category.Scale = &scale
		}
		categories = append(categories, category)
	}
	return NewMatcher(categories)
}

var lists = []string{
	"names: Ida Marlowe, Dr. Quill, Rose, Zoë",
	"things: bubble gum, rose, piano, Sweden",
	"walks: Otter Creek, Heron Creek, Mill Pond, Mill Pond Loop",
	"months: September, October, November, December",
	"fares: $2.50, $3, $4, $5",
}

func TestAt(t *testing.T) {
	m := matcherOf(lists...)
	for text, want := range map[string]struct {
		category, option, length int
		way                      Way
	}{
		"IDA MARLOWE sang":    {0, 0, 2, Whole},
		"Quill":               {0, 1, 1, Whole},
		"Zoe":                 {0, 3, 1, Whole},
		"Rose":                {0, 2, 1, Whole},
		"rose":                {1, 1, 1, Whole},
		"bubblegum":           {1, 0, 1, Whole},
		"pianos":              {1, 2, 1, Whole},
		"Mill Pond today":     {2, 2, 2, Whole},
		"Mill Pond Loop":      {2, 3, 3, Whole},
		"Sept":                {3, 0, 1, Valued},
		"three dollars extra": {4, 1, 2, Valued},
		"pianist":             {1, 2, 1, Derived},
		"Swedish":             {1, 3, 1, Derived},
		"Marlowe":             {0, 0, 1, Partial},
		"Heron":               {2, 1, 1, Partial},
		"Marlwoe":             {0, 0, 1, Typo},
	} {
		assert.Equal(t, Match{[]model.Ref{{Category: want.category, Option: want.option}}, want.length, want.way}, m.At(tokenize(text)), text)
	}
}

func TestWordsThatNameNoOption(t *testing.T) {
	m := matcherOf(lists...)
	// "Creek" fits two walks, and "rope" is a word of its own, not a slip for "rose".
	for _, text := range []string{"Creek", "rope", "the", "Dr.", "walks", "$7", "March", ","} {
		assert.Zero(t, m.At(tokenize(text)).Length, text)
	}
}

func TestALabelInTwoCategoriesNamesBoth(t *testing.T) {
	match := matcherOf("hats: red, blue", "coats: green, red").At(tokenize("red"))
	assert.Equal(t, []model.Ref{{Category: 0, Option: 0}, {Category: 1, Option: 1}}, match.Options)
}

func TestOnePuzzleDoesNotAffectTheNext(t *testing.T) {
	assert.Equal(t, 1, matcherOf("things: piano, drum").At(tokenize("pianist")).Length)
	assert.Zero(t, matcherOf("things: flute, drum").At(tokenize("pianist")).Length)
}

func TestOneSlipApart(t *testing.T) {
	for other, want := range map[string]bool{"herons": true, "hern": true, "heran": true, "herno": true, "heron": false, "haran": false, "her": false, "": false} {
		assert.Equal(t, want, OneSlipApart("heron", other), other)
		assert.Equal(t, want, OneSlipApart(other, "heron"), other)
	}
}
