package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// discourse is what earlier words of a clue leave for later ones to refer to.
type discourse struct {
	lastSubject *group
	// lastPair is the last subject that was two entities.
	lastPair []*phrase
	// subjects and others are the phrases that a pronoun may stand for, the latest last.
	subjects, others []*phrase
	// named is every entity named so far, for "the former" and "the latter".
	named []*phrase
	// lastPredicate is what "so did Ann" repeats, and lastStandard what a bare "more" compares with.
	lastPredicate property
	// lastAside is the predicate of the last relative clause.
	lastAside     property
	lastCondition *model.Formula
	// supposed is the predicate of the last condition.
	supposed       property
	lastMutual     *mutual
	lastNegated    bool
	lastComparison *comparison
	lastStandard   *group
	// lastGap counts the places that the clause's "between" speaks of.
	lastGap func(*quantifier) model.Formula
	// empty holds the segments that say nothing of the options.
	empty map[*segment]bool
	// measured holds the values that were put on a scale.
	measured []*symbol
	// bygone holds the words for an earlier occasion that were taken up.
	bygone []*symbol
	// carried is an auxiliary that stood before the subject.
	carried *symbol
	// negations counts the negations around the words in hand.
	negations int
	effort    int
	// lastSaid is the last thing said of a subject, with its denial if it has one.
	lastSaid property
	// enumerated are the members of the last list that was said to be of different entities.
	enumerated []*phrase
	// outsider says that the clue is about someone who is in no row, whom "he" or "she" then means.
	outsider bool
	// strangers are the people that the clause tells apart from its subject.
	strangers []*phrase
	// inclusive makes every "or" allow both sides.
	inclusive bool
	// speaker is who "I" is, if anyone.
	speaker *entity
	// hearing is set for a sentence that was labelled as a liar puzzle's.
	hearing *hearing
}

func (m *meaning) remember(g *group) {
	m.lastSubject = g
	if len(g.items) == 2 && g.or == nil {
		m.lastPair = g.items
	}
	if subject := g.items[0]; !subject.content && len(m.subjects) == 0 && len(subject.head.tokens) > 0 && subject.head.tokens[0].IsCapitalized() && m.themed(subject.head.last()) {
		m.outsider = m.cased && subject.head.from == 0 && (lexicon.Kinds(subject.head.last())&(lexicon.FirstName|lexicon.Proper) != 0 || lexicon.Classes(subject.head.last()) == 0 || len(subject.head.tokens) > 1 && mention.IsTitle(subject.head.first()))
	}
	if subject := g.items[0]; !subject.content && len(m.subjects) == 0 && subject.head.is(kPronoun) && subject.head.from == 0 && (subject.head.last() == "he" || subject.head.last() == "she") {
		// A clue that opens with "He" goes on from the story.
		m.outsider = true
	}
	if subject := g.items[0]; subject.content && len(g.items) == 1 {
		m.subjects = append(slices.Clip(m.subjects), subject)
	}
}

// otherOfPair is the one of the last two subjects named together that the clause in hand is not about, or nil.
func (m *meaning) otherOfPair() *group {
	if m.lastPair == nil || m.topic == nil || m.topic.anchor == nil {
		return nil
	}
	own := slices.IndexFunc(m.lastPair, func(p *phrase) bool { return p.anchor != nil && p.anchor.ref == m.topic.anchor.ref })
	if own < 0 || m.lastSubject != nil && len(m.lastSubject.items) > 1 {
		return nil
	}
	return &group{m: m, items: m.lastPair[1-own : 2-own]}
}

// remaining reads "the other" in "Ann has either the cat or the dog, and Bob has the other".
func (m *meaning) remaining(s *symbol) property {
	earlier := m.lastPredicate
	if earlier == nil || m.lastNegated || len(m.subjects) < 2 {
		m.refuse(s, "Name the option.")
		return anything
	}
	m.use(cEllipsis)
	m.separate(&group{items: m.subjects[len(m.subjects)-2:]})
	return earlier
}

// echo gives "nor is Dev" or "but Ivy did" the predicate that came before.
func (m *meaning) echo(verb *symbol, earlier, subject *group) model.Formula {
	if m.lastPredicate == nil || verb.sense != "auxiliary" {
		m.refuse(verb, suggestPlain)
		return model.True()
	}
	m.use(cEllipsis)
	if m.lastMutual != nil {
		// "The men sat side by side, as did the women."
		f := m.mutual(m.lastMutual, &setting{subject: subject.items[0], group: subject})(probe)
		if verb.negated {
			return model.Not(f)
		}
		return f
	}
	if earlier != nil {
		m.separate(&group{items: slices.Concat(earlier.items, subject.items)})
	}
	switch join := m.at(at(slices.Index(m.symbols, verb))); {
	case verb.negated:
		return subject.apply(not(m.lastPredicate))
	case earlier == nil || join == nil:
	case join.sense == "nor" && !m.lastNegated && !earlier.denies():
		// After "Ann has no cat", the denial that "nor has Bob" repeats is in the predicate.
		return model.Not(subject.apply(m.lastSaid))
	case join.last() == "so" || join.last() == "as":
		return subject.apply(m.lastSaid)
	}
	return subject.apply(m.lastPredicate)
}

// headCount reads "(All four women are mentioned in this clue.)", which says that those it has named are different.
// ok is false for any other sentence, and if the count is not theirs.
func (m *meaning) headCount(tokens []nlp.Token) (f model.Formula, ok bool) {
	clue := slices.IndexFunc(tokens, func(t nlp.Token) bool { return t.Word == "clue" })
	if clue < 4 || tokens[clue-1].Word != "this" {
		return f, false
	}
	words := plainWords(tokens)
	if slices.Contains(words, "not") || !slices.ContainsFunc(words, func(word string) bool { return word == "mentioned" || word == "named" || word == "referred" }) {
		return f, false
	}
	var named []entity
	for _, p := range m.named {
		if !slices.ContainsFunc(named, func(x entity) bool { return x.ref == p.anchor.ref }) {
			named = append(named, *p.anchor)
		}
	}
	for i := range words {
		if q, n := quantity.Read(words[i : i+1]); n > 0 && int(q.Value) == len(named) {
			m.use(cDifferent)
			return allDifferent(named), true
		}
	}
	return f, false
}

// contrast takes "Ann played the baker at chess, while Bob kept the score" for three people. The clause
// after "while" means f, and gives no option to anyone. named counts those who were named before it.
func (m *meaning) contrast(join *symbol, f model.Formula, named int) {
	if !isAmong(join.last(), "while whilst") || m.several || named == 0 || named >= len(m.named) || contains(m.symbols, kNot, kOr, kInnerOr, kIf) ||
		slices.ContainsFunc(m.symbols, func(s *symbol) bool { return s.negated }) ||
		!f.IsTrue() && slices.ContainsFunc(f.Conjuncts(), func(part model.Formula) bool { return part.Op != model.OpFact || part.Fact.Value }) {
		return
	}
	m.use(cTwoPeople)
	for _, later := range m.named[named:] {
		for _, earlier := range m.named[:named] {
			if later.person && earlier.person {
				m.apart(*earlier.anchor, *later.anchor)
			}
		}
	}
}
