package nlp

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nlsolve/nlsolve/model"
)

func TestTokenize(t *testing.T) {
	for text, want := range map[string]string{
		"Abby wasn't born in May.":            "abby was not born in may .",
		"It’s Bob’s, isn't it?":               "it is bob 's , is not it ?",
		"O'Shea can't, WON'T and cannot":      "o'shea can not , will not and can not",
		"the boys' 'red' hats":                `the boys 's " red " hats`,
		"Mr. Lee's 14-year-old paid $1,250.5": "mr lee 's 14 year old paid $ 1250.5",
		"at 11:30am or 1 p.m. on the 21st":    "at 11:30 am or 1 pm on the 21st",
		"an A+ or a B-, at -5 degrees":        "an a+ or a b- , at -5 degrees",
		"Zoë—the ﬁrst—they've Smith Jr.'s":    "zoe - the first - they have smith jr 's",
		"ȺȺȺȺ's \xff\xff's":                   "ⱥⱥⱥⱥ 's \ufffd \ufffd 's",
	} {
		var words []string
		for _, token := range Tokenize(text, model.Span{End: len(text)}) {
			words = append(words, token.Word)
			assert.Equal(t, text[token.Span.Start:token.Span.End], token.Text)
		}
		assert.Equal(t, want, strings.Join(words, " "), text)
	}
}
