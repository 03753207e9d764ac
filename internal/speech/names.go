package speech

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/nlp"
)

// Name is a run of tokens that could name a speaker: "Old Bram", "the Fox", "the gold casket", "Door 2".
type Name struct {
	// From and To place it among the tokens in which it was found, article included.
	From, To int
	// Words tell it from others, with numbers as digits: "gold", "2". Label is those words as they were typed.
	Words []string
	Label string
	// Vessel is its noun if it is a thing that holds something: "casket".
	Vessel string
	// Proper says that it has a capital.
	Proper bool
}

var (
	vessels = wordlist.List(`casket box chest coffer urn jar door room gate cave chamber cell vault trunk crate case cupboard cabinet drawer barrel cask pot vase
		bottle flask envelope basket bag sack tent hut cage portal archway arch tunnel hatch locker safe tin tower lid doorway reliquary strongbox cauldron path road`)
	sayings = wordlist.List("statement inscription sign label claim clue note remark plaque notice message engraving assertion sentence placard motto tag thought utterance testimony")
	small   = wordlist.List(`the a an this that these those his her its their my our your he she it they we i you me him them us who whom whose which what
		and or but nor if then when while as so of in on at to for from with by about upon above over under beneath behind beside inside into across toward towards
		is are was were am be been has have had do does did will would can could may might must not no yes never always only either neither both all each every
		one some there here now next finally meanwhile lastly according after before once also however exactly today yesterday tomorrow asked nobody none everyone whoever whatever`)
	prepositions = wordlist.List("of in on at to for from with about upon over under beneath behind beside toward towards across into above")
	sayVerbs     = wordlist.List(`say tell claim state declare assert remark note mention comment express reply answer respond retort add insist announce
		whisper mutter murmur shout cry exclaim growl grumble squeak croak hiss purr chirp sigh snap swear vow protest maintain testify boast
		think believe read proclaim observe explain confide admit counter roar bark hoot sing rumble grunt mumble bellow pipe chime allege report affirm warn
		chatter giggle chuckle sneer grin drawl wheeze bleat cackle quack honk snort snarl sniff stammer blurt reckon volunteer continue`)
	numerals = strings.Fields("one first i two second ii three third iii four fourth iv five fifth v six sixth vi seven seventh vii eight eighth viii nine ninth ix")
)

// IsVessel reports whether a noun names something that holds or hides a prize.
func IsVessel(word string) bool { return vessels.Has(word) || vessels.Has(singular(word)) }

// IsSaying reports whether a noun names something that is true or false.
func IsSaying(word string) bool {
	return sayings.Has(word) || sayings.Has(strings.TrimSuffix(word, "s"))
}

// IsSmall reports whether a word is an article, pronoun, preposition, conjunction or auxiliary.
func IsSmall(word string) bool { return small.Has(word) }

// Numeral gives the digit for "two", "second", "2nd" and "II", and any other word as it is.
func Numeral(word string) string {
	if i := slices.Index(numerals, word); i >= 0 {
		return string(rune('1' + i/3))
	}
	if len(word) == 3 && isDigits(word[:1]) && !isDigits(word[1:]) {
		return word[:1]
	}
	return word
}

func singular(word string) string {
	if stem, ok := strings.CutSuffix(word, "xes"); ok {
		return stem + "x"
	}
	return strings.TrimSuffix(word, "s")
}

func says(t nlp.Token) bool {
	return !t.IsCapitalized() && sayVerbs.Has(lexicon.Lemma(t.Word, lexicon.Verb))
}

func isVerb(t nlp.Token) bool {
	lemma := lexicon.Lemma(t.Word, lexicon.Verb)
	return !t.IsCapitalized() && lemma != "" && (lexicon.Usual(t.Word) == lexicon.Verb || lemma != t.Word && !strings.HasSuffix(t.Word, "ing"))
}

func properWords(blocks []block) map[string]bool {
	proper, capitals, lower := map[string]bool{}, map[string]int{}, map[string]bool{}
	for _, b := range blocks {
		for i, t := range b.tokens {
			if !t.IsCapitalized() {
				lower[t.Word] = true
			} else if i+1 < len(b.tokens) && (isVerb(b.tokens[i+1]) || b.tokens[i+1].Word == "also") && lexicon.Usual(t.Word) != lexicon.Adverb {
				capitals[t.Word]++
			}
			if t.IsCapitalized() && (i > 0 && (b.tokens[i-1].IsWord() || b.tokens[i-1].Word == ",") || word(b.tokens, i+1) == ":" && i == 0) {
				proper[t.Word] = true
			}
		}
	}
	for word, n := range capitals {
		proper[word] = proper[word] || n > 1 && !lower[word] && !strings.HasSuffix(word, "s")
	}
	return proper
}

// IsName reports whether the token at i is written as a name, and does not just open a sentence.
func (s *Script) IsName(tokens []nlp.Token, i int) bool {
	t := tokens[i]
	opens := i == 0 || !tokens[i-1].IsWord() && tokens[i-1].Word != ","
	switch {
	case !t.IsCapitalized() || lexicon.UsualKinds(t.Word)&lexicon.Weekday != 0 || IsSaying(t.Word):
		return false
	case t.Word == "a":
		next := word(tokens, i+1)
		return !opens || i+1 == len(tokens) || !tokens[i+1].IsWord() || small.Has(next) || isVerb(tokens[i+1]) && s.proper["b"] || says(tokens[i+1]) && strings.HasSuffix(next, "s")
	case small.Has(t.Word):
		return t.Word == "will" && s.proper[t.Word] && !(opens && word(tokens, len(tokens)-1) == "?")
	}
	return !opens || s.proper[t.Word] || len(t.Word) == 1 || lexicon.Classes(t.Word) == 0 || lexicon.Kinds(t.Word)&lexicon.FirstName != 0 ||
		i+1 < len(tokens) && says(tokens[i+1]) && !strings.HasSuffix(t.Word, "s")
}

func newName(tokens []nlp.Token, from, to int) Name {
	name := Name{From: from, To: to}
	var label strings.Builder
	for i, t := range tokens[from:to] {
		switch {
		case i == 0 && to-from > 1 && small.Has(t.Word) || t.Word == "#" || t.Word == "number":
		case vessels.Has(t.Word) && to-from > 1 && !vessels.Has(word(tokens[:to], from+i+1)):
			name.Vessel = t.Word
		default:
			if t.Hyphenated {
				label.WriteByte('-')
			} else if label.Len() > 0 {
				label.WriteByte(' ')
			}
			label.WriteString(t.Text)
			name.Words, name.Proper = append(name.Words, Numeral(t.Word)), name.Proper || t.IsCapitalized()
		}
	}
	name.Label = label.String()
	return name
}

// Names finds every name among some tokens.
func (s *Script) Names(tokens []nlp.Token) []Name {
	var names []Name
	for i := 0; i < len(tokens); i++ {
		if end := s.nameEnd(tokens, i); end > i {
			if name := newName(tokens, i, end); len(name.Words) > 0 {
				names = append(names, name)
			}
			i = end - 1
		}
	}
	return names
}

// nameEnd gives the end of the name that starts at i, or i.
func (s *Script) nameEnd(tokens []nlp.Token, i int) int {
	start := i
	article := tokens[i].Word == "the" || (tokens[i].Word == "a" || tokens[i].Word == "an") && !s.IsName(tokens, i)
	if article {
		start++
	}
	if vessels.Has(word(tokens, start)) && start+1 < len(tokens) {
		tag := start + 1
		if w := word(tokens, tag); (w == "number" || w == "#" || w == "marked" || w == "numbered") && tag+1 < len(tokens) {
			tag++
		}
		if t := tokens[tag]; isDigits(Numeral(t.Word)) && t.Word != "first" || len(t.Word) == 1 && t.IsCapitalized() {
			return tag + 1
		}
	}
	end := start
	for end < len(tokens) && (s.IsName(tokens, end) || end > start && tokens[end].Hyphenated) {
		end++
	}
	if end == start && (article || vessels.Has(word(tokens, start+1))) {
		for end < len(tokens) && tokens[end].IsWord() && !small.Has(tokens[end].Word) && !IsSaying(tokens[end].Word) && !s.IsName(tokens, end) && (end == start || !vessels.Has(tokens[end-1].Word) &&
			(vessels.Has(tokens[end].Word) || !isVerb(tokens[end]) && !says(tokens[end]) && lexicon.Usual(tokens[end].Word) != lexicon.Adverb)) {
			end++
		}
	}
	switch {
	case end == start, end < len(tokens) && !tokens[start].IsCapitalized() && s.IsName(tokens, end) && !vessels.Has(tokens[end].Word) && len(tokens[end].Word) > 1:
		// In "the old Owl" the name is still to come.
		return i
	case vessels.Has(word(tokens, end)) || isDigits(word(tokens, end)):
		return end + 1
	}
	return end
}

const subordinators = wordlist.List("when as while after before although though since if")

// speakerIn finds the name that some words attribute a speech to.
func (s *Script) speakerIn(frame []nlp.Token) Name {
	names := s.Names(frame)
	if i := slices.IndexFunc(names, func(n Name) bool { return n.Vessel != "" }); i >= 0 &&
		(!slices.ContainsFunc(names[:i], func(n Name) bool { return n.Proper }) || slices.ContainsFunc(frame, func(t nlp.Token) bool { return IsSaying(t.Word) || t.Word == "read" })) {
		return names[i]
	}
	for _, name := range names {
		if before := word(frame, name.From-1); (before == "heard" || before == "overheard") && name.To < len(frame) && says(frame[name.To]) {
			return name
		}
	}
	verb := slices.IndexFunc(frame, says)
	var found Name
	for _, name := range names {
		before, twoBefore := word(frame, name.From-1), word(frame, name.From-2)
		opens := name.From == 0 || !frame[name.From-1].IsWord() || joins.Has(before) || before == "then" || before == "called" || before == "named" ||
			name.From == 1 && !prepositions.Has(before) && (!subordinators.Has(before) || name.To == verb || word(frame, name.To) == "put") ||
			!prepositions.Has(before) && (name.To == verb || name.To+1 == verb) && name.Proper && name.From > 0 && !isVerb(frame[name.From-1]) ||
			twoBefore == "name" || twoBefore == "according" || before == "by" || word(frame, name.To+1) == "words" || lexicon.Usual(before) == lexicon.Adverb && !prepositions.Has(before)
		inverted := name.From > 0 && (isVerb(frame[name.From-1]) || says(frame[name.From-1]) || name.From > 1 && says(frame[name.From-2]) && !small.Has(before) || before == "up" || before == "in" && twoBefore == "put") &&
			!slices.ContainsFunc(frame[:name.From], func(t nlp.Token) bool { return pronouns.Has(t.Word) })
		switch {
		case len(found.Words) > 0 && (verb >= 0 && name.From > verb || found.Proper && (!name.Proper || joins.Has(before) && name.To != verb)):
		case opens && !(name.From > 0 && pronouns.Has(frame[0].Word) && name.To != verb) && !(len(found.Words) > 0 && !name.Proper && found.To == name.From-1), inverted && len(found.Words) == 0:
			found = name
		}
	}
	if len(found.Words) == 0 && len(names) == 1 && word(frame, 0) == "on" {
		return names[0]
	}
	return found
}

// Lists finds the runs of names that are listed together: "Ann, Bob the baker and Cy".
func Lists(tokens []nlp.Token, names []Name) [][]Name {
	var lists [][]Name
	var run []Name
	end, joined := 0, false
	flush := func() {
		if len(run) > 1 && (joined || len(run) > 2) {
			lists = append(lists, run)
		}
		run, joined = nil, false
	}
	for _, name := range names {
		var gap []string
		for _, t := range tokens[end:name.From] {
			gap = append(gap, t.Word)
		}
		end = name.To
		switch between := strings.Join(gap, " "); {
		case len(run) > 0 && between == "" && run[len(run)-1].Proper:
			continue
		case len(run) == 0 || joined || name.Proper != run[0].Proper:
			flush()
		case between == "and" || between == ", and" || between == "or" || between == ", or":
			joined = true
		case between != ",":
			flush()
		}
		run = append(run, name)
	}
	flush()
	return lists
}
