package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// complement is "in Rome", "the baker", "two years older than Ann" or "next to each other".
type complement struct {
	Between  *between  `parser:"(?! Verb|EOF) ( (?! Prep? Det? (Mention|Noun)) ( @@"`
	Mutual   *mutual   `parser:"| @@"`
	Relation *relation `parser:"| @@ )"`
	Link     *link     `parser:"| @@"`
	Sum      *sum      `parser:"| @@"`
	Margin   *measure  `parser:"| Margin @@"`
	Degree   at        `parser:"| @Degree )"`
}

// link is "with the red hat". A preposition may be left hanging: "gave up".
// The look-ahead is for speed: participle prints the whole grammar each time "!" fails.
type link struct {
	Preps  []at        `parser:"(?= Prep|Det|Mention|Noun|Pronoun|Trait|Value|Bound? Count|Amount Prep? (Mention|Det Trait|Det Mention)) ( @Prep*"`
	Object *nounPhrase `parser:"  @@? )!"`
}

// checkVerb lets a verb tie its subject to an option only if it is known to do so.
func (m *meaning) checkVerb(r run, in *setting, ties bool) {
	verb := r.verb
	if verb != nil && ties && verb.unsure && !in.describing {
		m.doubtWord(verb, "as tying its subject to what follows")
	}
	if verb == nil || len(verb.tokens) == 0 || verb.sense != "" || !ties || m.themed(verb.last()) || lexicon.Links(verb.verb) || identities.Has(verb.verb) || moreLinks.Has(verb.verb) {
		return
	}
	complements := r.segments[0].Segment.Complements
	// Only a direct object can be taken or left.
	compares := len(complements) > 0 && (complements[0].Link == nil || len(complements[0].Link.Preps) > 0) || slices.Contains(m.used, cTwoPeople)
	switch denies := lexicon.Denies(verb.verb); {
	case m.aboutLoss && lossWords.Has(verb.verb), len(complements) > 0 && (m.onlyDates(complements[0]) || complements[0].Relation != nil && len(verb.tokens) > 1 && beForms.Has(verb.first())), verb.verb == "lead" && !m.hasDimension(quantity.Place) && !slices.Contains(m.used, cTwoPeople):
	case in.describing && in.subject.definite, len(m.strangers) > 0, compares && !denies, !denies && m.uses[verb.last()] > 1:
	case denies && m.usesOfVerb(verb.verb) < 2 && !compares && !m.aboutLoss && verb.verb != "lose":
		m.outright = m.fault == nil && simplePasts.Has(verb.last())
		m.fail(verb, suggestNot, "cannot tell whether %q means yes or no", m.text(verb))
	default:
		m.doubtWord(verb, "as tying its subject to what follows")
	}
}

// usesOfVerb counts a verb in the clues, in all its forms.
func (s *scene) usesOfVerb(lemma string) (n int) {
	for word, uses := range s.uses {
		if _, verb := formOf(word); verb == lemma {
			n += uses
		}
	}
	return n
}

// isOwning reports whether a verb makes its object the subject's own.
func (s *scene) isOwning(verb string) bool {
	return s.themed(verb) || (lexicon.Links(verb) || moreLinks.Has(verb) || verb == "lead") && !onlookers.Has(verb)
}

// onlyDates reports whether a complement says when or where on a scale, whatever its verb did: "was eliminated in round 3".
func (m *meaning) onlyDates(c *complement) bool {
	if c.Link == nil || len(c.Link.Preps) != 1 || c.Link.Object == nil || len(c.Link.Object.Modifiers) > 0 && c.Link.Object.Modifiers[0].Aside == nil || !slices.Contains([]string{"in", "on", "at", "during"}, m.at(c.Link.Preps[0]).last()) {
		return false
	}
	return slices.ContainsFunc(c.Link.Object.Core, func(i at) bool {
		return m.at(i).is(kMention) && m.categories[m.at(i).match.Options[0].Category].scale != nil
	})
}

func (m *meaning) complements(list []*complement, in *setting) property {
	properties := make([]property, len(list))
	for i, c := range list {
		properties[i] = m.complement(c, in)
	}
	return both(properties...)
}

var withoutDoubt = doubt{key: "without", words: "without", weight: likelier, readings: []string{"having lost it", "having none"}}

func (m *meaning) complement(c *complement, in *setting) property {
	switch {
	case c.Between != nil:
		return m.between(c.Between)
	case c.Mutual != nil:
		return m.mutual(c.Mutual, in)
	case c.Relation != nil:
		return m.relation(c.Relation, in)
	case c.Margin != nil || c.Degree != 0:
		return m.refined(c)
	case c.Sum != nil:
		return m.sum(c.Sum, in)
	}
	preposition := ""
	for _, i := range c.Link.Preps {
		s := m.at(i)
		preposition = s.last()
		switch {
		case s.unsure && c.Link.Object != nil:
			m.doubtWord(s, "as only tying two things together")
		case s.sense == "without" && c.Link.Object != nil && m.aboutLoss && (m.sense(c.Link.Object.Article) == "his" || in.describing) && m.choose(withoutDoubt) == 0:
		case s.negated && c.Link.Object != nil:
			m.use(cRefusal)
			had := m.link(c.Link.Object, preposition, in)
			if had(probe).IsTrue() {
				// "without her hat", where no list has hats
				return anything
			}
			return not(had)
		case s.verb != "" && lexicon.Denies(s.verb) && !m.themed(s.last()) && !in.describing && !m.aboutLoss && c.Link.Object != nil:
			m.doubtWord(s, "as tying its subject to what follows")
		}
	}
	if c.Link.Object == nil {
		return anything
	}
	return m.link(c.Link.Object, preposition, in)
}

// link ties an entity to an object. They share a row, unless both are people
// and the verb is not "is": "Ann lent her pen to the baker".
func (m *meaning) link(n *nounPhrase, preposition string, in *setting) property {
	mentions := len(m.mentions)
	in.direct = preposition == "" && !in.copula && in.verb != nil
	object := m.describe(n, asObject, in)
	if object.count != nil && len(object.nouns) > 0 && !object.count.partitive && (m.placeNoun(object.nouns[0].last()) || m.placeNoun(object.nouns[0].first())) && object.count.least > 0 && object.gap == nil {
		// "two floors up" is a distance that no rule took.
		m.refuse(m.at(n.Count), suggestPlace)
	}
	if object.anchor != nil && object.anchor.value != nil {
		return m.equals(*object.anchor)
	}
	identity := in.copula && preposition == "" && !in.nested || preposition == "as" && !m.hasOwnVerb(n) || namings.Has(preposition)
	t := m.scratch.linkings.keep(linking{meaning: m, n: n, object: object, in: in, preposition: preposition, identity: identity})
	if in.verb != nil {
		t.verb = in.verb.verb
	}
	if identity && in.subject.person && len(n.Modifiers) == 0 {
		m.noteKinSexes(in.subject, object)
	}
	switch {
	case m.isSubjectsOwn(n, object, in):
		m.give(object.restriction(*m.topic.anchor))
		return anything
	case m.sense(n.Pronoun) == "remaining":
		return m.remaining(m.at(n.Pronoun))
	case n.Object != 0 && object.count != nil && object.count.plain && object.count.least == 1 && m.twoThings() != nil:
		// "Ann owns one of them"
		return m.twoThings().includes
	case !object.content, identity && in.group != nil && object.count != nil && object.count.plain && object.count.least == len(in.group.items) && object.restriction(probe).IsTrue():
		// "Ann, Bob and the baker are three good friends" only counts them again.
		return anything
	case t.isAnother():
		m.use(cTwoPeople)
		// Who "married the sister of the baker" is not the baker.
		isRelative := len(in.subject.nouns) == 1 && outsideKin.Has(in.subject.nouns[0].last()) && m.topic != nil && !m.several && slices.ContainsFunc(m.symbols, func(s *symbol) bool { return s.verb == "marry" })
		if in.describing && in.subject.core(probe).IsTrue() && in.subject.definite && !isRelative {
			m.fail(object.head, "Describe the person by an option.", "cannot tell who is meant by their tie to %q", m.text(object.head))
		}
		m.presuppose(object)
		m.strangers = append(slices.Clip(m.strangers), object)
		// In "helped the baker paint the boat", the boat may be the baker's.
		if t.verb != "help" || object.person {
			m.separate(&group{items: m.strangers})
		}
		return func(x entity) model.Formula {
			if object.anchor != nil && m.negations > 0 {
				m.apart(x, *object.anchor)
				return model.False()
			}
			return m.apply(object, not(sameAs(x)))
		}
	case object.gap != nil && object.anchor == nil:
		// "Ann and Bob have two houses between them."
		return constant(object.gap(object.count))
	case object.other && len(m.mentions) > mentions && m.isOwnedPlace(n) && !identity && preposition == "":
		return constant(m.exists(object.restriction))
	}
	if len(m.mentions) > mentions {
		m.use(cLink)
	}
	if t.verb == "buy" && in.direct && object.anchor != nil && m.themed("sell") && !m.themed("buy") && !m.themed("purchase") && slices.Contains(m.words, "from") {
		// Where each sells something, what one buys is the seller's.
		m.refuseOutright(in.verb, suggestPlain)
	}
	if object.count != nil && m.at(n.Count).match.Length > 0 && object.count.least > 1 {
		m.refuse(m.at(n.Count), suggestPlain)
	}
	if object.count.isNone() && object.restriction(probe).IsTrue() && object.exceptions == nil {
		if pair := m.twoThings(); pair != nil && m.at(n.Count).first() == "neither" {
			return not(pair.includes)
		}
		// "knows nothing of animals" may say nothing, but "at no time" denies.
		m.doubtWord(m.at(n.Count), "as saying nothing of the options")
		return anything
	}
	if object.count.isNone() {
		return not(object.restriction)
	}
	if object.count != nil && object.count.all && !object.person && len(m.mentions) == mentions && object.exceptions == nil && !object.plural && len(object.nouns) > 0 && !m.themed(object.nouns[0].last()) {
		// "with all the money still inside"
		return anything
	}
	if object.count != nil && (object.count.all || !object.count.plain || object.count.least > 1) && object.anchor == nil {
		m.refuse(m.at(n.Count), suggestPlain)
	}
	if object.anchor != nil && object.definite && (identity || object.person) {
		m.presuppose(object)
		return m.sameRow(object)
	}
	if x, ok := m.anchorOf(object.core); ok && object.definite {
		m.give(object.core(x))
		m.others = append(slices.Clip(m.others), m.anchored(x, false))
	} else if object.definite && n.Article != 0 && object.anchor == nil && m.negations > 0 && !object.plural {
		m.give(m.exists(object.restriction))
	}
	return func(x entity) model.Formula {
		if x.sum != nil && object.anchor != nil && m.categories[object.anchor.ref.Category].scale != nil {
			return m.equals(*object.anchor)(x)
		}
		f := object.restriction(x)
		if object.exceptions != nil {
			f = model.And(f, model.Not(object.exceptions.includes(x)))
		}
		if object.unique {
			m.use(cOnly)
			f = model.And(f, model.Count(1, 1, m.each(object.restriction)...))
		}
		if x.bound {
			return model.And(f, object.besides(x))
		}
		m.give(object.besides(x))
		return f
	}
}

// namings stand between two names for one person: "the man named Ortiz", "signs herself Veritas".
const namings = wordlist.List("named surnamed called nicknamed himself herself")

// hasOwnVerb tells "as the juggler performed" from "as the juggler".
func (m *meaning) hasOwnVerb(n *nounPhrase) bool {
	return len(n.Modifiers) > 0 && n.Modifiers[0].Relative != nil && len(m.at(n.Modifiers[0].Relative.Word).tokens) == 0
}

func (m *meaning) sameRow(object *phrase) property {
	return func(x entity) model.Formula {
		if x.sum != nil && m.categories[object.anchor.ref.Category].scale != nil {
			return m.equals(*object.anchor)(x)
		}
		return model.Is(x.ref, object.anchor.ref)
	}
}
