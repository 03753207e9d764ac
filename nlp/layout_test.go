package nlp

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/nlsolve/nlsolve/model"
)

// outline shows a text's layout on one line.
func outline(t *testing.T, text string) string {
	t.Helper()
	doc, err := Layout(t.Context(), []byte(text))
	require.NoError(t, err)
	var parts []string
	show := func(name string, passages []Passage) {
		var texts []string
		for _, p := range passages {
			texts = append(texts, strings.TrimPrefix(p.Label+">"+p.Text, ">"))
		}
		if texts != nil {
			parts = append(parts, name+"["+strings.Join(texts, "|")+"]")
		}
	}
	if doc.Title != "" {
		parts = append(parts, "title["+doc.Title+"]")
	}
	show("story", doc.Story)
	for _, list := range doc.Lists {
		show(list.Name, list.Options)
	}
	show("clues", doc.Clues)
	show("ask", doc.Questions)
	show("choices", doc.Choices)
	return strings.Join(parts, " ")
}

const (
	kiteLists = "Names: Ida, Jon, Kit\nKites: box, delta, sled\n"
	kiteClues = "1. Ida flew the box.\n2. Jon is not sled.\n"
	seenLists = "Names[Ida|Jon|Kit] Kites[box|delta|sled]"
)

var typedLists = []string{
	kiteLists,
	"Names: Ida, Jon and Kit.\nKites: box, delta, or sled.\n",
	"- **Names:** `Ida`, `Jon`, `Kit`\n- **Kites**: box; delta; sled\n",
	"Names: Ida,\nJon, Kit\nKites (shared):\n  box, delta,\n  sled\n",
	"Names: Ida, Jon, Kit. Kites: box, delta, sled.\n",
	"Names: Ida, Jon, Kit; Kites: box, delta, sled\n",
	"Names - Ida, Jon, Kit\nKites = [box, delta, sled]\n",
	"Names: Ida Jon Kit\nKites: box / delta / sled\n",
	"Names\tKites\nIda\tbox\nJon\tdelta\nKit\tsled\n",
	"Names,Kites\nIda,box\nJon,delta\nKit,sled\n",
	"Names   Ida   Jon   Kit\nKites   box   delta   sled\n",
	"## Categories\n\n| Names | Kites |\n|---|---|\n| Ida | box |\n| Jon | delta |\n| Kit | sled |\n",
	"| Category | Options |\n|---|---|\n| Names | Ida, Jon, Kit |\n| Kites | box, delta, sled |\n",
	"Names:\n- Ida\n- Jon\n- Kit\nKites:\n1. box\n2. delta\n3. sled\n\n",
	"Names\nIda\nJon\nKit\n\nKites\nbox\ndelta\nsled\n\n",
	"Note: Names are Ida, Jon, Kit\nThe Kites are: box, delta, sled\n",
}

func TestLayoutLists(t *testing.T) {
	for _, text := range typedLists {
		assert.Equal(t, seenLists+" clues[1>Ida flew the box.|2>Jon is not sled.]", outline(t, text+kiteClues), text)
	}
}

var typedPuzzles = map[string]string{
	"Fees: $1,500, $2,000, ?\nHosts: Mr. Lee, St. Ives, J. Poe\nTimes: 9 a.m., 10 a.m., 1 p.m.\nMeals: soup, pie, mac and cheese": "Fees[$1,500|$2,000|?] Hosts[Mr. Lee|St. Ives|J. Poe] Times[9 a.m.|10 a.m.|1 p.m.] Meals[soup|pie|mac and cheese]",

	"Clue 1: Ida won.\n\nClue 2: Jon lost. He wept.":                "clues[1>Ida won.|2>Jon lost. He wept.]",
	"i. Ida won.\nii. Jon lost.\niii. Who drew?":                    "clues[i>Ida won.|ii>Jon lost.] ask[iii>Who drew?]",
	"1 Ida won.\n2 Jon lost.":                                       "clues[1>Ida won.|2>Jon lost.]",
	"They raced. (1) Ida won. (2) Jon was in lane 3. (3) Kit ran.":  "story[They raced.] clues[1>Ida won.|2>Jon was in lane 3.|3>Kit ran.]",
	"1. Ida is older than\n30. She won.\n2. Jon lost.":              "clues[1>Ida is older than 30. She won.|2>Jon lost.]",
	"They raced. Clues: Ida won. Jon lost.":                         "story[They raced.] clues[Ida won.|Jon lost.]",
	"Ida won.\nJon has a sled.\nKit is last.":                       "clues[Ida won.|Jon has a sled.|Kit is last.]",
	"Ida: No, Jon lies.\nJon: Well, I am honest, truly.":            "clues[Ida: No, Jon lies.|Jon: Well, I am honest, truly.]",
	"Kite Day\n\nBy noon Ida went to find Jon. Work out who won.":   "title[Kite Day] story[By noon Ida went to find Jon.] ask[Work out who won.]",
	"Ida beat Jon. Who won?\nOptions:\n(A) Ida\n(B) Jon":            "story[Ida beat Jon.] ask[Who won?] choices[A>Ida|B>Jon]",
	"1. \x1b[1;31mIda\x1b[0m's kite won.\r2. Jon lost.":             "clues[1>Ida's kite won.|2>Jon lost.]",
	"1. The 14-year-\nold ﬂew a para-\nfoil.\n2. Jon lost.":         "clues[1>The 14-year-old flew a parafoil.|2>Jon lost.]",
	"1. Ida flew the\n\nPage 2\n\fKite Puzzles\nbox.\n2. Jon lost.": "clues[1>Ida flew the box.|2>Jon lost.]",

	kiteLists + "ida flew the box\njon is not sled":                          seenLists + " clues[ida flew the box|jon is not sled]",
	kiteLists + "\nThe three are: Ida, the box flier, Kit.":                  seenLists + " clues[The three are: Ida, the box flier, Kit.]",
	kiteLists + "\nDetermine: name, kite, rank":                              seenLists + " ask[Determine: name, kite, rank]",
	kiteLists + kiteClues + "\nIda Jon Kit\nbox | | |\nsled X O\n\n17\n":     seenLists + " clues[1>Ida flew the box.|2>Jon is not sled.]",
	kiteLists + kiteClues + "\nSolution:\nIda: box, first\nJon: delta, last": seenLists + " clues[1>Ida flew the box.|2>Jon is not sled.]",
}

func TestLayoutParts(t *testing.T) {
	for text, want := range typedPuzzles {
		assert.Equal(t, want, outline(t, text), text)
	}
}

func TestLayoutSpansAHyphenatedWord(t *testing.T) {
	doc, err := Layout(t.Context(), []byte("Ida flew a para-\r\n  foil."))
	require.NoError(t, err)
	token := doc.Story[0].Tokens[3]
	assert.Equal(t, "parafoil", token.Word)
	assert.Equal(t, "para-\r\n  foil", doc.Text[token.Span.Start:token.Span.End])
}

func TestLayoutEncodings(t *testing.T) {
	const text = "Zoë’s kite won."
	for _, e := range []encoding.Encoding{
		unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		data, err := e.NewEncoder().String(text)
		require.NoError(t, err)
		assert.Equal(t, "story["+text+"]", outline(t, data), e)
	}
}

func TestLayoutNamesBadInput(t *testing.T) {
	for data, cause := range map[string]string{" \n": "empty", "%PDF-1.7\n": "pdftotext", "\x89PNG\r\n": "OCR", "\x7fELF\x02\x01\x00\x00\x03": "binary", "+--+--+": "not a puzzle"} {
		doc, err := Layout(t.Context(), []byte(data))
		require.NoError(t, err)
		require.Len(t, doc.Problems, 1, data)
		assert.Contains(t, doc.Problems[0].Message, cause)
	}
}

func TestLayoutLimits(t *testing.T) {
	for limit, text := range map[int]string{
		model.MaxTextBytes:  strings.Repeat("a", model.MaxTextBytes+1),
		model.MaxOptions:    "Names: Ida" + strings.Repeat(", Jon", model.MaxOptions),
		model.MaxCategories: strings.Repeat("Names: Ida, Jon\n", model.MaxCategories+1),
		model.MaxClues:      strings.Repeat("- Ida won.\n", model.MaxClues+1),
	} {
		_, err := Layout(t.Context(), []byte(text))
		var past *model.LimitError
		require.ErrorAs(t, err, &past)
		assert.Equal(t, limit, past.Limit)
	}
}

func TestSentences(t *testing.T) {
	for _, want := range []string{
		"Mr. Poe came at 1 p.m.|Then J. Lee left.",
		"The 9 a.m. Yoga class is in room B.|Ida took it!",
		`Ida says, "I won. Jon lies."|Jon (who fell. Twice) wept.`,
		"It weighs 5 lbs. more than No. 4.|E. coli grew.",
		`It is the "Big Race.|Ida won.`,
		"ida won.|jon lost",
	} {
		text := strings.ReplaceAll(want, "|", " ")
		var got []string
		for _, s := range Sentences(Tokenize(text, model.Span{End: len(text)})) {
			got = append(got, text[s[0].Span.Start:s[len(s)-1].Span.End])
		}
		assert.Equal(t, want, strings.Join(got, "|"))
	}
}

func TestLayoutSkipsCredits(t *testing.T) {
	want := outline(t, "Kite Day\n\n"+kiteLists+"\n"+kiteClues)
	for _, head := range []string{
		"Kite Day\nby Pat Quill\nDifficulty: 2 stars\n",
		"Title: Kite Day\nAuthor: Pat Quill\nPublication: Breezy Logic Puzzles\nIssue: April, 1998\nPage: 7\nStars: 1\n",
	} {
		assert.Equal(t, want, outline(t, head+"\n"+kiteLists+"\n"+kiteClues+"Solution on page 42\n"), head)
	}
	assert.Contains(t, outline(t, "Author: Ames, Bly\nLevel: 1, 2\n\n1. Ames is on level 1.\n"), "Author[Ames|Bly] Level[1|2]")
}

func TestLayoutListNamedLikeASection(t *testing.T) {
	assert.Contains(t, outline(t, kiteLists+"Conditions: bent, new, torn\n\n"+kiteClues), seenLists+" Conditions[bent|new|torn]")
}

func TestLayoutKeepsItsWidthWhenALongClueIsAdded(t *testing.T) {
	const wrapped = `Three friends took their kites up the hill on a
windy afternoon, and each of them flew a kite of
a different shape until the light had quite gone
from the sky.

Names: Ida Underwood, Jonathan Whitaker, Kitty
Vaughan
Kites: box, delta, sled

1. Ida flew the box.
`
	long := "2. " + strings.Repeat("Jon, who was tired, did not fly the sled. ", 4)
	assert.Contains(t, outline(t, wrapped+long), "Names[Ida Underwood|Jonathan Whitaker|Kitty Vaughan] Kites[box|delta|sled]")
}

func TestLayoutHeedsItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Layout(ctx, []byte(kiteClues))
	assert.ErrorIs(t, err, context.Canceled)
}
