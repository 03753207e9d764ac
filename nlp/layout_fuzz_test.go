package nlp

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/model"
)

func FuzzLayout(f *testing.F) {
	for _, text := range typedLists {
		f.Add([]byte(text + kiteClues))
	}
	for text := range typedPuzzles {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := Layout(t.Context(), data)
		if err != nil {
			require.IsType(t, &model.LimitError{}, err)
			return
		}
		passages := slices.Concat(doc.Story, doc.Clues, doc.Questions, doc.Choices)
		for _, list := range doc.Lists {
			passages = append(passages, list.Options...)
		}
		for _, p := range passages {
			require.NotEmpty(t, p.Tokens)
			require.False(t, strings.ContainsAny(p.Text, "\n\r\x1b"))
			for _, token := range p.Tokens {
				require.True(t, p.Span.Start <= token.Span.Start && token.Span.Start < token.Span.End && token.Span.End <= len(doc.Text))
			}
		}
	})
}

func FuzzTokenize(f *testing.F) {
	for _, seed := range []string{"O'Shea isn't Bob's, 'red'", "\xff\xff's", "ȺȺȺȺ's", "$1,250.50 at 9 p.m. B+ 21st"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tokens, end := Tokenize(text, model.Span{End: len(text)}), 0
		for _, token := range tokens {
			require.GreaterOrEqual(t, token.Span.Start, end)
			require.Equal(t, text[token.Span.Start:token.Span.End], token.Text)
			end = token.Span.End
		}
		require.Len(t, slices.Concat(Sentences(tokens)...), len(tokens))
	})
}

// BenchmarkLayoutRepeats reads texts at the size limit that repeat one hard piece, to show any pass that is not linear.
func BenchmarkLayoutRepeats(b *testing.B) {
	for _, piece := range []string{"Ida won. ", "a\n", "\n", "a, b\n", "a - b, c,\n", "1. ", "(", `"a `, "a: ", "|a", ". ", "1\n\n", "- Ida won.\n", "Ida-\n"} {
		data := []byte(strings.Repeat(piece, model.MaxTextBytes/len(piece)))
		b.Run(piece, func(b *testing.B) {
			for b.Loop() {
				_, _ = Layout(b.Context(), data)
			}
		})
	}
}
