package grammar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/model"
)

// ask gives the puzzle its questions. One that is not understood has no answer.
func (q *inquiry) ask() {
	p := q.puzzle
	lines := q.lines(speech.Question)
	if own := slices.DeleteFunc(slices.Clone(lines), func(line speech.Line) bool { return len(line.Speaker.Words) > 0 }); len(own) > 0 {
		lines = own
	}
	for _, line := range lines {
		symbols := q.label(line.Tokens)
		if premise := premiseOf(symbols); len(premise) > 0 && len(premise)+2 < len(symbols) {
			symbols = symbols[len(premise)+2:]
		}
		question := q.question(symbols)
		question.Text, question.Span = q.textOf(line.Tokens), spanOf(line.Tokens)
		p.Questions = append(p.Questions, question)
	}
	if len(q.doc.Choices) > 0 {
		q.askChoices()
	}
	p.AsksOnly = len(p.Questions) > 0 && !slices.ContainsFunc(p.Questions, func(asked model.Question) bool { return len(asked.Choices) == 0 })
}

func (q *inquiry) question(symbols []*symbol) model.Question {
	asks := slices.IndexFunc(symbols, func(s *symbol) bool { return questionWords.Has(s.tokens[0].Word) })
	states, named := q.statesIn(symbols), q.namedIn(symbols)
	alternatives := containsSense(symbols, kBreak, "or")
	if first := symbols[0].tokens[0].Word; asks < 0 && isAuxiliary(first) && !(alternatives && len(states) > 1) && symbolAt(symbols, 1).last() != "you" {
		return q.yesOrNo(symbols)
	}
	if q.grid != nil {
		question, ok := q.grid.question(q.tokensOfAll(symbols[max(asks, 0):]))
		question.Table = question.Table || !ok
		return question
	}
	if slices.ContainsFunc(symbols, func(s *symbol) bool { return s.is(kIf, kSays) && s.from > max(asks, 0) || s.last() == "than" }) {
		return model.Question{}
	}
	words := " " + strings.Join(plainWords(q.tokensOfAll(symbols)), " ") + " "
	several := strings.Count(words, " who ")+strings.Count(words, " which ")+strings.Count(words, " what ")+strings.Count(words, " where ") > 1
	verdict := slices.IndexFunc(symbols, func(s *symbol) bool { return s.means(kVerdict, "true", "false") })
	switch {
	case q.day > 0 && verdict < 0:
		return q.whatDay(symbols)
	case len(named) == 1 && verdict < 0 && len(states) != 1 && !several:
		return q.whatIs(named[0], states)
	case several || len(states) > 1 || strings.Contains(words, " each ") || len(named) > 0 && len(named) < len(q.cast):
		return model.Question{Table: true}
	}
	var test property
	m := &meaning{scene: &scene{puzzle: q.puzzle}, scratch: new(scratch), discourse: discourse{hearing: &hearing{inquiry: q}}}
	ofSpeakers := !contains(symbols, kSaying, kDays) && !containsWord(symbols, "day days")
	switch sought, ok := q.sought(states, words); {
	case verdict >= 0 && len(states) == 0 && predicatesVerdict(symbols) && ofSpeakers:
		when := slices.IndexFunc(symbols, func(s *symbol) bool { return s.is(kWhen) })
		test = m.verdict(symbols[verdict], symbolAt(symbols, when))
	case ok && (verdict < 0 || !predicatesVerdict(symbols)):
		test = func(x entity) model.Formula { return model.Is(x.ref, sought) }
	default:
		return model.Question{Table: verdict < 0 && !strings.Contains(words, " which "+q.vessel+" ")}
	}
	if contains(symbols[max(asks, 0):], kNot) || strings.Contains(words, " avoid ") && len(states) == 0 {
		test = not(test)
	}
	question := q.whichOfCast(test, strings.Contains(words, " how many "))
	if m.fault != nil {
		return model.Question{}
	}
	return question
}

// sought finds the state that a question looks for. "Which door should he open?" looks for the one that is no beast.
func (q *inquiry) sought(states []model.Ref, words string) (model.Ref, bool) {
	switch {
	case len(states) == 1:
		return states[0], true
	case q.prize:
		return model.Ref{Category: q.contents}, true
	case q.guilt > 0 && (strings.Contains(words, " who ") || strings.Contains(words, " whom ")) && q.kinds == 0:
		return model.Ref{Category: q.guilt}, true
	case q.contents == 0 || !slices.ContainsFunc(strings.Fields(words), func(word string) bool { return isAmong(word, "open choose pick take enter") }):
		return model.Ref{}, false
	}
	good := slices.DeleteFunc(q.states(q.contents), func(state model.Ref) bool {
		label := q.puzzle.Option(state).Label
		return label == "empty" || lexicon.Kinds(label)&lexicon.Animal != 0 || isAmong(label, "dragon beast wolf serpent ogre troll monster trap poison ghost goblin")
	})
	if len(good) != 1 {
		return model.Ref{}, false
	}
	return good[0], true
}

func (q *inquiry) whichOfCast(test property, howMany bool) model.Question {
	question := model.Question{Many: true}
	var each []model.Formula
	for who, x := range q.everyone() {
		each = append(each, test(x))
		question.Choices = append(question.Choices, model.Choice{Reply: q.puzzle.Categories[0].Options[who].Label, When: each[who]})
	}
	if howMany {
		question = model.Question{}
		for n := range len(each) + 1 {
			question.Choices = append(question.Choices, model.Choice{Reply: strconv.Itoa(n), When: model.Count(n, n, each...)})
		}
	}
	return question
}

// whatIs answers "What is Ann?" and "Is Ann awake or asleep?"
func (q *inquiry) whatIs(who int, states []model.Ref) model.Question {
	c := max(q.kinds, q.contents, q.guilt)
	if len(states) > 0 {
		c = states[0].Category
	}
	twoUnknowns := q.moods > 0 || q.kinds > 0 && q.contents+q.guilt > 0
	mixed := slices.ContainsFunc(states, func(state model.Ref) bool { return state.Category != c })
	if c == 0 || mixed || len(states) == 0 && twoUnknowns {
		return model.Question{Table: true}
	}
	var question model.Question
	for _, state := range q.states(c) {
		question.Choices = append(question.Choices, model.Choice{Reply: q.puzzle.Option(state).Label, When: model.Is(model.Ref{Option: who}, state)})
	}
	return question
}

func (q *inquiry) whatDay(symbols []*symbol) model.Question {
	shift := shiftBy(daysOff(symbolAt(symbols, slices.IndexFunc(symbols, func(s *symbol) bool { return s.is(kWhen) }))))
	var question model.Question
	if contains(symbols, kNot) {
		return question
	}
	for day, name := range weekdays {
		question.Choices = append(question.Choices, model.Choice{Reply: name, When: q.anyOf(0, q.day, func(today int) bool { return shift(today) == day })})
	}
	return question
}

// yesOrNo reads "Does Ann lie?" as "Ann lies".
func (q *inquiry) yesOrNo(symbols []*symbol) model.Question {
	if len(symbols) < 3 {
		return model.Question{}
	}
	f, ok := q.askedClaim(symbols[1:])
	if !ok {
		return model.Question{}
	}
	return model.Question{Choices: []model.Choice{{Reply: "Yes", When: f}, {Reply: "No", When: model.Not(f)}}}
}

func (q *inquiry) askedClaim(symbols []*symbol) (model.Formula, bool) {
	r := hearing{inquiry: q, him: -1}.hear(symbols)
	if r.fault != nil && q.grid != nil {
		return q.grid.claim(q.tokensOfAll(symbols))
	}
	return r.formula, r.fault == nil
}

// askChoices makes the last question a multiple-choice one. Each choice is a claim, or a reply to that question.
func (q *inquiry) askChoices() {
	p := q.puzzle
	open := model.Question{Text: "Which of the options is true?", Span: q.doc.Choices[0].Span}
	if n := len(p.Questions); n > 0 {
		open, p.Questions = p.Questions[n-1], p.Questions[:n-1]
	}
	asked := model.Question{Text: open.Text, Span: open.Span}
	for _, passage := range q.doc.Choices {
		symbols := withoutKinds(q.label(passage.Tokens), kFiller)
		reply := strings.TrimRight(passage.Text, ".")
		if len(symbols) == 1 && symbols[0].is(kState, kParty) && len(symbols[0].match.Options) == 1 {
			reply = p.Option(symbols[0].match.Options[0]).Label
		}
		choice := model.Choice{Reply: "(" + passage.Label + ") " + passage.Text}
		ok := true
		if i := slices.IndexFunc(open.Choices, func(c model.Choice) bool { return strings.EqualFold(c.Reply, reply) }); i >= 0 {
			choice.When = open.Choices[i].When
		} else if choice.When, ok = q.askedClaim(q.label(passage.Tokens)); !ok || strings.Contains(open.Text, "false") || strings.Contains(open.Text, " not ") {
			q.problem(&fault{passage.Span, "cannot read the choice (" + passage.Label + ")", suggestClaim})
			continue
		}
		asked.Choices = append(asked.Choices, choice)
	}
	p.Questions = append(p.Questions, asked)
}
