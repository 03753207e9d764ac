package speech

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nlsolve/nlsolve/nlp"
)

func TestDivideAttributesSpeeches(t *testing.T) {
	for text, want := range map[string][]string{
		`"Bob lies," said Ann, "and so do I."`:                {"Ann> Bob lies,\" said Ann, \"and so do I."},
		`Ann glared at Bob. "He lies."`:                       {"Ann> He lies."},
		`Ann said, "Bob lies." "Ann lies," Bob replied.`:      {"Ann> Bob lies.", "Bob> Ann lies"},
		"Ann says that Bob lies, and Bob says that Cy lies.":  {"Ann> Bob lies", "Bob> Cy lies."},
		"Box 2: It is here.\n   It is not there.":             {"2> It is here.", "2> It is not there."},
		`The tin chest bore the words "It is here."`:          {"tin> It is here."},
		`Ann heard the Mole add, "It is Friday."`:             {"Mole> It is Friday."},
		"Ann thought that she slept, and thought that I did.": {"Ann> she slept", "Ann> I did."},
		`Those who lie are called "Slys". Who says so?`:       nil,
	} {
		var got []string
		for _, line := range Divide(&nlp.Document{Text: text}).Lines {
			if line.Kind == Said {
				got = append(got, line.Speaker.Label+"> "+text[line.Tokens[0].Span.Start:line.Tokens[len(line.Tokens)-1].Span.End])
			}
		}
		assert.Equal(t, want, got, text)
	}
}
