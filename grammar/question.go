package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

const questionWords = wordlist.List("who whom whose what which where when how")

// askQuestions gives the puzzle its questions. "Who owns the zebra, and who drinks water?" is two.
func (d *draft) askQuestions() {
	p := d.puzzle
	if len(d.doc.Choices) > 0 {
		d.askChoices()
		return
	}
	for _, passage := range d.doc.Questions {
		parts, hasMark := splitQuestion(passage.Tokens), passage.Tokens[len(passage.Tokens)-1].Word == "?"
		if len(parts) == 0 && !hasMark {
			continue
		}
		var asked []model.Question
		whole := d.newLabeller(passage.Tokens)
		ofAll := whole.asksOfAllRows()
		if ofAll && (len(parts) < 2 || !questionWords.Has(whole.words[0])) {
			// In "Find each one's pet, and what she paid", the last words are no question of their own.
			parts = nil
		}
		for _, part := range parts {
			if q, ok := d.question(part); ok {
				if q.Text, q.Span = passage.Text, passage.Span; len(parts) > 1 {
					q.Text, q.Span = d.spanText(spanOf(part)), spanOf(part)
				}
				asked = append(asked, q)
			}
		}
		if !slices.ContainsFunc(asked, func(q model.Question) bool { return !q.Table }) {
			// One table answers all the parts.
			asked = nil
		}
		if len(asked) == 0 && hasMark {
			asked = append(asked, model.Question{Text: passage.Text, Span: passage.Span, Table: ofAll || !whole.hasContent(0, len(passage.Tokens))})
		}
		p.Questions = append(p.Questions, asked...)
	}
}

// asksOfAllRows reports whether only the table answers a question: "What did each buy?", "In what order did they finish?"
func (l *labeller) asksOfAllRows() bool {
	return !asksYesOrNo(l.tokens) && slices.ContainsFunc(l.spotsAfter(-1), func(i int) bool {
		switch l.words[i] {
		case "each", "every", "everyone", "everybody":
			return (!l.has(i, kFiller) || l.inHeading(l.word(i+1))) && l.word(i+1) != "other" && l.word(i+1) != "else" && l.word(i-1) != "than"
		case "order":
			return isAmong(l.word(i-1), "what which their") || l.word(i-1) == "the" && isAmong(l.word(i+1), "in from , (")
		}
		return false
	})
}

func asksYesOrNo(tokens []nlp.Token) bool {
	return isAuxiliary(tokens[0].Word) && len(tokens) > 1 && tokens[1].Word != "you"
}

// splitQuestion cuts a question into parts that each start with a question word.
func splitQuestion(tokens []nlp.Token) [][]nlp.Token {
	if asksYesOrNo(tokens) {
		return [][]nlp.Token{tokens}
	}
	var parts [][]nlp.Token
	start := -1
	for i, token := range tokens {
		switch {
		case !questionWords.Has(token.Word):
		case start < 0:
			start = i
		case tokens[i-1].Word == "and" || tokens[i-1].Word == ",":
			part := tokens[start:i]
			for len(part) > 1 && (part[len(part)-1].Word == "and" || part[len(part)-1].Word == ",") {
				part = part[:len(part)-1]
			}
			parts, start = append(parts, part), i
		}
	}
	if start >= 0 {
		parts = append(parts, tokens[start:])
	}
	return parts
}

// question reads a question that asks for one option, or for yes or no.
func (d *draft) question(tokens []nlp.Token) (model.Question, bool) {
	tokens = asWho(tokens)
	l := d.newLabeller(tokens)
	if l.asksOfAllRows() {
		return model.Question{Table: true}, true
	}
	if !l.hasContent(0, len(tokens)) {
		return model.Question{}, false
	}
	if isAuxiliary(l.words[0]) {
		f, ok := d.claim(d.asStatement(l))
		return model.Question{Choices: []model.Choice{{Reply: "Yes", When: f}, {Reply: "No", When: model.Not(f)}}}, ok
	}
	verb := 1
	for verb < len(tokens) && l.words[0] != "who" && (!l.usuallyVerb(verb) && l.matchAt(verb).Length == 0 && !(verb > 1 && l.couldBeFinite(verb)) || verb == 1 && l.inHeading(l.words[1])) {
		verb++
	}
	about, named := d.entityAsked(l, verb)
	c := d.categoryAsked(l, verb, about)
	if c < 0 {
		return model.Question{}, false
	}
	q := model.Question{Many: !named}
	for _, option := range d.options(c) {
		var when model.Formula
		if named {
			when = model.Is(about[0], option)
		} else {
			m := &meaning{scene: d.scene, choices: d.taken.choices, scratch: new(scratch)}
			m.speaker = &entity{ref: option, bound: true}
			r := m.read([][]nlp.Token{slices.Concat([]nlp.Token{{Word: "i", Span: tokens[0].Span}}, tokens[verb:])})
			if when = r.formula; r.fault != nil || len(r.unsure) > 0 {
				return q, false
			}
		}
		if label := d.puzzle.Option(option).Label; label != "" {
			q.Choices = append(q.Choices, model.Choice{Reply: label, When: when})
		}
	}
	return q, true
}

// asWho turns "Which one has the cat?" and "Which of them has it?" into questions of who.
func asWho(tokens []nlp.Token) []nlp.Token {
	words := plainWords(tokens)
	for _, opening := range [][]string{{"which", "one", "of", "them"}, {"which", "of", "them"}, {"which", "one"}} {
		// "Which one does Ann have?" asks for a thing.
		if n := len(opening); len(words) > n+1 && slices.Equal(words[:n], opening) && words[n] != "of" && (!doForms.Has(words[n]) || words[n+1] == "not") {
			who := tokens[0]
			who.Word = "who"
			return append([]nlp.Token{who}, tokens[n:]...)
		}
	}
	return tokens
}

// entityAsked lists the options that a question names, and reports whether it plainly asks about one: "What does Ann drink?"
func (d *draft) entityAsked(l *labeller, from int) (options []model.Ref, plain bool) {
	plain = true
	for i := from; i < len(l.words); i++ {
		if match := l.matchAt(i); match.Length > 0 && l.hasContent(i, i+1) && !l.isBorrowedVerb(i) {
			options = append(options, match.Options[0])
			plain = plain && len(match.Options) == 1
			i += match.Length - 1
		} else if l.plainlyHas(i, kRelation, kBetween, kNot, kTrait, kOr, kUnknown) {
			plain = false
		}
	}
	return options, plain && len(options) == 1
}

// isBorrowedVerb reports whether the word at i is a verb that only happens to be in a label, as "plays" is in "hockey player".
// It is if the question names another option.
func (l *labeller) isBorrowedVerb(i int) bool {
	match := l.matchAt(i)
	return match.Way > mention.Valued && match.Length == 1 && len(l.matcher.Label(match.Options[0])) > 1 && l.usuallyVerb(i) &&
		(l.namesOptionIn(0, i) || l.namesOptionIn(i+1, len(l.words)))
}

// categoryAsked finds the category that a question wants an option of, or -1.
func (d *draft) categoryAsked(l *labeller, verb int, about []model.Ref) int {
	find := func(test func(*category) bool) int {
		return slices.IndexFunc(d.categories, func(c *category) bool {
			return !d.hidden(c) && !(len(about) == 1 && about[0].Category == c.index && !slices.ContainsFunc(l.spotsAfter(0), func(i int) bool { return l.plainlyHas(i, kRelation) })) && test(c)
		})
	}
	uses := func(words []string, set func(*category) wordSet) func(*category) bool {
		return func(c *category) bool {
			return slices.ContainsFunc(words, func(word string) bool {
				return len(word) > 2 && !isAuxiliary(word) && word != "the" && (set(c).has(singular(word)) || set(c).has(root(word)))
			})
		}
	}
	heading, all := func(c *category) wordSet { return c.heading }, func(c *category) wordSet { return c.words }
	measures := func(dimensions ...quantity.Dimension) func(*category) bool {
		return func(c *category) bool { return c.scale != nil && slices.Contains(dimensions, c.scale.Dimension) }
	}
	person := []func(*category) bool{
		func(c *category) bool { return c.names },
		func(c *category) bool { return c.mostly(lexicon.Nationality) },
		func(c *category) bool { return d.selves[c.index] },
		func(c *category) bool { return c.scale == nil },
	}
	tests := []func(*category) bool{uses(l.words[1:min(verb, len(l.words))], heading)}
	switch l.words[0] {
	case "who", "whom", "whose":
		tests = person
	case "where":
		tests = append(tests, func(c *category) bool { return c.mostly(lexicon.Place) }, measures(quantity.Place, quantity.Floor), uses(l.words, all))
	case "when":
		tests = append(tests, measures(quantity.Time), measures(quantity.Place))
	case "how":
		tests = append(tests, uses(l.words, heading), func(c *category) bool {
			phrase, ok := l.starts(1, kRelation)
			sign := 0.0
			if c.scale != nil && ok {
				sign, _ = axisOf(phrase.sense).suits(c.scale.Dimension)
			}
			return sign != 0 || l.word(1) == "old" && measures(quantity.Age)(c) || l.word(1) == "much" && measures(quantity.Money)(c)
		}, func(c *category) bool { return c.scale != nil && d.onlyScale(c) })
	default:
		if verb > 1 && isPersonNoun(l.words[verb-1]) {
			tests = append(tests, person...)
		}
		tests = append(tests, uses(l.words[1:min(verb, len(l.words))], all), uses(l.words, heading), uses(l.words, all))
		if verb > 1 {
			tests = append(tests, person...)
		}
	}
	for _, test := range tests {
		if c := find(test); c >= 0 {
			return c
		}
	}
	return -1
}

// asStatement turns "Does Ann have the cat?" into "Ann does have the cat".
func (d *draft) asStatement(l *labeller) []nlp.Token {
	end := 1
	for end < len(l.words)-1 && l.matchAt(end).Length == 0 {
		end++
	}
	end += max(l.matchAt(end).Length, 1)
	for end < len(l.words) && (l.word(end) == "'s" || l.isOpen(end) && !l.usuallyVerb(end) && (beForms.Has(l.words[0]) || !l.couldBeFinite(end))) {
		end++
	}
	end = min(end, len(l.tokens))
	verb := l.tokens[0]
	verb.Text, verb.Span = verb.Word, model.Span{Start: l.tokens[end-1].Span.End, End: l.tokens[end-1].Span.End}
	return slices.Concat(l.tokens[1:end], []nlp.Token{verb}, l.tokens[end:])
}

// claim reads a sentence that is asked about and not stated.
func (d *draft) claim(tokens []nlp.Token) (model.Formula, bool) {
	r := d.readClue([][]nlp.Token{tokens}, d.taken.choices)
	return r.formula, r.fault == nil && len(r.unsure) == 0 && len(r.mentions) > 0
}

// askChoices makes a multiple-choice question. Each choice is a sentence, or an option that replies to the question.
func (d *draft) askChoices() {
	p := d.puzzle
	q := model.Question{Text: "Which of the options is true?", Span: d.doc.Choices[0].Span}
	var open model.Question
	if n := len(d.doc.Questions); n > 0 {
		last := d.doc.Questions[n-1]
		q.Text, q.Span = last.Text, last.Span
		if parts := splitQuestion(last.Tokens); len(parts) == 1 {
			open, _ = d.question(parts[0])
		}
	}
	wantsFalse := slices.ContainsFunc(tokensOf(q.Text), func(t nlp.Token) bool { return t.Word == "false" || t.Word == "not" }) && len(open.Choices) == 0
	for _, passage := range d.doc.Choices {
		choice := model.Choice{Reply: "(" + passage.Label + ") " + passage.Text}
		match := d.matcher.At(passage.Tokens, plainWords(passage.Tokens))
		i := slices.IndexFunc(open.Choices, func(c model.Choice) bool {
			return c.Reply == passage.Text || match.Length > 0 && match.Length >= len(passage.Tokens)-1 && c.Reply == p.Option(match.Options[0]).Label
		})
		ok := true
		if i >= 0 {
			choice.When = open.Choices[i].When
		} else if choice.When, ok = d.claim(passage.Tokens); !ok || choice.When.IsTrue() {
			problem := model.NewProblem(p.Text, passage.Span, "cannot read the choice ("+passage.Label+")")
			problem.Suggestion = suggestPlain
			p.Problems = append(p.Problems, problem)
			continue
		}
		if wantsFalse {
			choice.When = model.Not(choice.When)
		}
		q.Choices = append(q.Choices, choice)
	}
	p.Questions, p.AsksOnly = append(p.Questions, q), true
}

// liftGivens makes a statement of the end of "Who won, given that Ann came last?".
func liftGivens(doc *nlp.Document) {
	for i, asked := range doc.Questions {
		words := plainWords(asked.Tokens)
		given := slices.Index(words, "given")
		if given < 2 || given+3 >= len(words) || words[given-1] != "," || words[given+1] != "that" || slices.Contains(words[given:], ",") {
			continue
		}
		fact := nlp.Passage{Tokens: asked.Tokens[given+2 : len(words)-1], Paragraph: asked.Paragraph}
		fact.Span = spanOf(fact.Tokens)
		fact.Text = oneLine(doc.Text[fact.Span.Start:fact.Span.End])
		doc.Story = append(doc.Story, fact)
		doc.Questions[i].Tokens = append(slices.Clip(asked.Tokens[:given-1]), asked.Tokens[len(words)-1])
	}
}
