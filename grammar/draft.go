package grammar

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/nlsolve/nlsolve/internal/discover"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
	"github.com/nlsolve/nlsolve/solver"
)

// draft is a document read against one guess at its categories.
type draft struct {
	*scene
	doc     *nlp.Document
	guess   discover.Guess
	sources []*source
	// status is the verdict under the readings taken. It is empty if nothing needed it.
	status solver.Status
	// budget is how many more readings may be solved.
	budget *int
	// contested says that other drafts wait, so the verdict is needed.
	contested bool
	// unvalued lists the scales with unnamed options, and filled says that they can be valued in other ways.
	unvalued []int
	filled   bool
	verdicts
}

// source is a passage that may be a clue.
type source struct {
	nlp.Passage
	sentences [][]nlp.Token
	// story marks a sentence of the story, which counts only if it states a fact.
	story bool
	// declares marks a clue that gives options or the size.
	declares bool
	// rule is set for what needs no reading: what the genre takes for granted, which has no text, and the rule of namesakes.
	rule *model.Formula
	reading
}

func newDraft(doc *nlp.Document, guess discover.Guess) *draft {
	p := &model.Puzzle{Title: doc.Title, Text: doc.Text, Family: "grid", SizeGuessed: guess.SizeGuessed}
	d := &draft{scene: newScene(p, doc, guess), doc: doc, guess: guess}
	d.addStory()
	labels := map[string]bool{}
	for i, passage := range doc.Clues {
		if passage.Label == "" {
			passage.Label = strconv.Itoa(i + 1)
		}
		for n, label := 2, passage.Label; labels[passage.Label]; n++ {
			passage.Label = fmt.Sprintf("%s (%d)", label, n)
		}
		labels[passage.Label] = true
		tokens := d.undeclared(passage.Tokens)
		d.sources = append(d.sources, &source{Passage: passage, sentences: nlp.Sentences(tokens), declares: len(tokens) < len(passage.Tokens)})
	}
	d.addNamesakes()
	var sentences [][]nlp.Token
	for _, s := range d.sources {
		sentences = append(sentences, s.sentences...)
	}
	d.several = d.several || d.titlesAreOthers(sentences, doc.Story)
	d.survey(sentences)
	return d
}

// addStory takes the sentences of the story that name options and do not only list them.
func (d *draft) addStory() {
	for _, passage := range d.doc.Story {
		if len(d.sources) > model.MaxClues {
			return // The puzzle is past the limit already.
		}
		tokens := d.undeclared(passage.Tokens)
		last := len(d.sources) - 1
		follows := last >= 0 && d.sources[last].Paragraph == passage.Paragraph && len(tokens) == len(passage.Tokens) &&
			(subjectPronouns.Has(tokens[0].Word) && tokens[0].Word != "they" && tokens[0].Word != "i" || tokens[0].Word == "his" || tokens[0].Word == "her") &&
			len(d.doc.Text[d.sources[last].Span.End:passage.Span.Start]) < 8
		switch {
		case len(tokens) < len(passage.Tokens) || !d.statesSomething(tokens):
			d.puzzle.PassedOver = append(d.puzzle.PassedOver, passage.Span)
		case follows:
			// "He ..." goes on from the sentence before.
			s := d.sources[last]
			s.Text, s.Span.End, s.sentences = s.Text+" "+passage.Text, passage.Span.End, append(s.sentences, tokens)
		default:
			d.sources = append(d.sources, &source{Passage: passage, sentences: [][]nlp.Token{tokens}, story: true})
		}
	}
}

// statesSomething reports whether a sentence of the story names enough to be a fact.
func (d *draft) statesSomething(tokens []nlp.Token) bool {
	memory := spareScratch.Get().(*scratch)
	defer memory.release()
	l := d.labellerIn(memory, tokens)
	if colon := slices.Index(l.words, ":"); colon > 0 && (l.words[colon-1] == "tip" || l.words[colon-1] == "hint") && requests.Has(l.word(colon+1)) {
		// Advice on where to start
		return false
	}
	strong, named := 0, map[int]int{}
	for i := 0; i < len(tokens); i++ {
		if match := l.matchAt(i); match.Length > 0 && l.hasContent(i, i+1) {
			if !d.placesOnly(match.Options) && (match.Way == mention.Whole || len(d.doc.Clues) == 0) {
				strong++
			}
			named[match.Options[0].Category]++
			i += match.Length - 1
		}
	}
	if slices.Contains(slices.Collect(maps.Values(named)), d.size) && !slices.ContainsFunc(l.spotsAfter(0), func(i int) bool {
		return l.has(i, kNot, kBetween) && !l.has(i, kManner) || factWords.Has(l.word(i)) && l.hasContent(0, i) && l.hasContent(i, len(tokens)) || l.word(i) == "respectively"
	}) && (d.size > 2 || slices.Contains(l.words, "each")) && len(named) <= 2 {
		// It only brings the options in.
		return false
	}
	if slices.ContainsFunc(l.words, func(word string) bool { return isPlural(word) && l.sexed(word) }) && !d.oneSex() &&
		slices.ContainsFunc(l.spotsAfter(0), func(i int) bool { return l.has(i, kMutual) && l.phrases(i)[0].sense != "different" }) {
		// "The men sat opposite each other."
		return true
	}
	return strong > 0 || len(d.doc.Clues) == 0 && l.hasContent(0, len(tokens)) && !slices.ContainsFunc(l.words, func(word string) bool { return word == "numbered" || word == "each" })
}

const requests = wordlist.List("work find start begin first determine identify decide try")

// factWords, between options, show that a sentence does more than bring them in.
const factWords = wordlist.List("than before after nor behind ahead above below beat")

// undeclared leaves out the tokens that only declare options.
func (d *draft) undeclared(tokens []nlp.Token) []nlp.Token {
	declared := func(token nlp.Token) bool {
		return slices.ContainsFunc(d.guess.Declared, func(span model.Span) bool { return span.Start <= token.Span.Start && token.Span.Start < span.End })
	}
	if !slices.ContainsFunc(tokens, declared) {
		return tokens
	}
	return slices.DeleteFunc(slices.Clone(tokens), declared)
}

// read reads a source under some choice of readings.
func (d *draft) read(s *source, choices map[string]int) reading {
	if s.rule != nil {
		return reading{formula: *s.rule}
	}
	regular := func() (reading, bool) {
		f, ok := readRegularClue(d.puzzle, s.Tokens)
		return reading{formula: f, outcome: outcome{used: []construction{cRegular}}}, ok
	}
	if looksRegular(s.Tokens) {
		if r, ok := regular(); ok {
			return r
		}
	}
	if len(s.sentences) == 1 && len(s.Tokens) > 1 && s.Tokens[0].Word == "no" && s.Tokens[1].Word == "two" && isStockRule(s.Tokens) && !d.mentionsOption(s.Tokens[2:]) {
		return reading{formula: model.True()}
	}
	r := d.readClue(s.sentences, choices)
	if r.fault == nil && r.formula.IsTrue() && !s.story {
		r.fault = d.emptiness(s, r)
		if len(r.mentions) == 1 && len(r.passed) > 0 && !s.declares {
			r.unsure = append(r.unsure, fault{span: r.passed[0], message: "as saying nothing of the options"})
		}
	}
	if r.fault != nil || len(r.unsure) > 0 {
		if other, ok := regular(); ok {
			return other
		}
	}
	return r
}

// emptiness faults a clue that says nothing, unless it is there to bring an option in or to state the genre's rules.
func (d *draft) emptiness(s *source, r reading) *fault {
	if s.declares {
		return nil
	}
	var message string
	switch {
	case slices.ContainsFunc(r.mentions, func(other model.Mention) bool { return other.Option.Category != r.mentions[0].Option.Category }) && !d.introducesEach(s, r):
		message = "cannot tell what this clue says of its options"
	case len(r.mentions) > 1 && slices.ContainsFunc(r.used, func(c construction) bool { return c == cCompare || c == cCount || c == cOffset }) && !d.placesOnly([]model.Ref{r.mentions[0].Option}):
		message = "as far as it can be read, this could never be false"
	case len(r.mentions) > 1 && !d.isSelf(r.mentions[0].Option) && r.mentions[0].Option.Category == r.mentions[1].Option.Category && len(r.passed) == 0 && slices.Contains(r.used, cNegation) && d.hasDimension(quantity.Place) && !slices.ContainsFunc(s.Tokens, func(t nlp.Token) bool { return beForms.Has(t.Word) }):
		// "The atlas does not hide the novel" says more than that they are two.
		message = "cannot tell what this clue says of its options"
	case len(r.mentions) > 1, isStockRule(s.Tokens), len(r.mentions) == 1 && d.bringsIn(s, r):
		return nil
	case len(r.mentions) == 0:
		message = "this clue names no option"
	case len(r.passed) == 0:
		message = "this clue names only one option, and says nothing of it that can be read"
	default:
		return &fault{r.passed[0], fmt.Sprintf("cannot find an option in %q", d.spanText(r.passed[0])), suggestPlain}
	}
	return &fault{s.Span, message, suggestPlain}
}

// bringsIn reports whether a clue that names one option is there to name it, or to show a sex.
func (d *draft) bringsIn(s *source, r reading) bool {
	guessed := d.puzzle.Categories[r.mentions[0].Option.Category].Guessed
	opensWithIt := s.Tokens[0].Word != "the" || r.mentions[0].Span.Start == s.Tokens[1].Span.Start
	return len(r.passed) == 0 && opensWithIt && (guessed || hasIntroducer(s.Tokens)) || guessed && onlyIntroduces(s.Tokens) || slices.Contains(r.used, cPronoun)
}

// introducesEach recognises "One had a blue cap, and another had white boots", where no list gives the options.
func (d *draft) introducesEach(s *source, r reading) bool {
	words := plainWords(s.Tokens)
	return !d.listed && len(r.mentions) == 2 && introducers.Has(words[0]) && slices.Contains(words, "another") && !slices.Contains(words, "not")
}

func hasIntroducer(tokens []nlp.Token) bool {
	return slices.ContainsFunc(tokens, func(token nlp.Token) bool { return introducers.Has(token.Word) })
}

// onlyIntroduces recognises "Someone chose tea" and "Smith was there too".
func onlyIntroduces(tokens []nlp.Token) bool {
	words := plainWords(tokens)
	return len(words) < 6 || hasIntroducer(tokens) || words[0] == "a" || !slices.Contains(words[1:], "the")
}

const introducers = wordlist.List("someone somebody some one another also too there among")

const stockWords = wordlist.List("different unique once same equally exactly distinct ties tie")

// isStockRule recognises "No two have the same pet" and "Each option is used once".
func isStockRule(tokens []nlp.Token) bool {
	words := plainWords(tokens)
	general := slices.ContainsFunc(words, func(word string) bool {
		return word == "each" || word == "every" || word == "everyone" || word == "no" || word == "all" || word == "nobody"
	})
	narrower := slices.ContainsFunc(words, func(word string) bool {
		return word == "letter" || word == "initial" || word == "week" || word == "sex" || word == "row"
	})
	hasOne := len(words) > 3 && words[0] == "each" && haveForms.Has(words[2]) && (words[3] == "one" || words[3] == "a")
	leadsIn := len(words) > 0 && words[len(words)-1] == ":"
	return !narrower && (hasOne || leadsIn || general && slices.ContainsFunc(words, func(word string) bool { return stockWords.Has(word) }))
}

func (d *draft) unread() bool { return d.faults() > 0 }

func (d *draft) faults() int {
	n := 0
	for _, s := range d.sources {
		if s.fault != nil {
			n++
		}
	}
	return n
}

// betterThan orders drafts that have no single solution. The earlier is
// likelier, unless its size is a guess that the clues rule out.
func (d *draft) betterThan(earlier *draft) bool {
	if d.faults() != earlier.faults() {
		return d.faults() < earlier.faults() && d.status != solver.Contradictory
	}
	return earlier.status == solver.Contradictory && earlier.guess.SizeGuessed && d.size > earlier.size && d.status != solver.Contradictory
}

// comparesUnvalued reports whether some clue depends on the values of options that are never named.
func (d *draft) comparesUnvalued() bool {
	return len(d.unvalued) > 0 && slices.ContainsFunc(d.sources, func(s *source) bool {
		return slices.ContainsFunc(s.scales, func(c int) bool { return slices.Contains(d.unvalued, c) })
	})
}

// finish writes the draft into its puzzle. rejected is an earlier draft that had no single solution.
func (d *draft) finish(rejected *draft) *model.Puzzle {
	p := d.puzzle
	p.Clues, p.Assumptions = slices.Grow([]model.Clue(nil), len(d.sources)), slices.Clone(d.guess.Assumptions)
	stories := 0
	for _, s := range d.sources {
		if s.story && s.fault == nil && s.formula.IsTrue() {
			p.PassedOver = append(p.PassedOver, s.Span)
			p.Assumptions = append(p.Assumptions, s.notes...)
			continue
		}
		if s.story {
			if stories++; len(d.doc.Clues) > 0 {
				s.Label = "story " + strconv.Itoa(stories)
			} else {
				s.Label = strconv.Itoa(stories)
			}
		}
		if s.fault == nil && s.formula.IsFalse() && len(s.doubts) > 0 {
			s.fault = neverTrue(s.Span)
		}
		clue := model.Clue{Label: s.Label, Text: s.Text, Span: s.Span, Formula: s.formula, Mentions: s.mentions, Constructions: constructionNames(s.used)}
		slices.SortFunc(clue.Mentions, func(a, b model.Mention) int { return a.Span.Start - b.Span.Start })
		if s.fault != nil {
			problem := model.NewProblem(p.Text, s.fault.span, s.fault.message)
			problem.Suggestion = s.fault.suggestion
			clue.Problem, clue.Formula = &problem, model.True()
		}
		p.Clues, p.PassedOver = append(p.Clues, clue), append(p.PassedOver, s.passed...)
		for _, note := range s.notes {
			if !slices.Contains(p.Assumptions, note) {
				p.Assumptions = append(p.Assumptions, note)
			}
		}
	}
	slices.SortFunc(p.PassedOver, func(a, b model.Span) int { return a.Start - b.Start })
	d.noteScales()
	d.noteDoubts(rejected)
	d.askQuestions()
	return p
}

// noteScales lists the scales and values that were made up.
func (d *draft) noteScales() {
	p := d.puzzle
	for _, c := range d.categories {
		made := p.Categories[c.index]
		switch {
		case d.hidden(c) && c.scale != nil:
			p.Assumptions = append(p.Assumptions, fmt.Sprintf("No list gives the %s that the clues compare: took it that no two are equal.", c.scale.Dimension))
		case slices.Contains(d.unvalued, c.index) && d.comparesUnvalued():
			var values []string
			for _, option := range made.Options {
				if option.Label == "" {
					values = append(values, strconv.FormatFloat(option.Value, 'f', -1, 64))
				}
			}
			p.Assumptions = append(p.Assumptions, fmt.Sprintf("Ranked the %s that are never named as if they were %s.", made.Name, listed(values, "and")))
		}
	}
}

// unsolved finishes a draft that has no single solution, and so nothing to confirm its doubtful categories.
func (d *draft) unsolved() *model.Puzzle {
	p := d.finish(nil)
	p.Problems = append(p.Problems, d.guess.Unsure...)
	return p
}
