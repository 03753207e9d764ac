package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

const subjectPronouns = wordlist.List("he she they i")

func (l *labeller) fitPronoun(p *path, s *symbol) []candidate {
	before := p.previous()
	switch {
	case (s.sense == "former" || s.sense == "latter") && l.matchAt(s.to).Length > 0 && (!l.usuallyVerb(s.to) || l.isSelf(l.matchAt(s.to).Options[0]) && l.matchAt(s.to).Way == mention.Whole):
		// "the former plumber"
		return l.only(true, 0, l.symbol(kDet, "the", s.from, s.to-s.from))
	case subjectPronouns.Has(s.last()) && l.word(s.to) == "who":
		return []candidate{choice(0, l.symbol(kDet, "the", s.from, 0), l.symbol(kNoun, "", s.from, 1))}
	case (s.last() == "his" || s.last() == "hers") && before.is(kMention) && p.back(1).is(kBreak) && l.has(s.to, kPrep):
		// "Ann got her dog on Monday, Bob his on Friday."
		return l.only(true, 0, as(kFiller, s))
	case s.sense == "remaining":
		return l.only((before.is(kVerb, kPrep) && !l.startsNoun(s.to) || before.is(kStop) && l.usuallyVerb(s.to)) && contains(p.symbols, kOr, kInnerOr) && !contains(p.symbols, kOne), -1, s)
	case s.last() == "his" && s.to == s.from+1 && l.word(s.to) == "own":
		return l.only(true, 0, l.symbol(kPronoun, "he", s.from, 2))
	case s.last() == "it" && before.is(kRelation) && beForms.Has(l.word(s.to)) && slices.Contains(l.words[s.to:min(s.to+6, len(l.words))], "turn"):
		// "before it was Ann's turn"
		return l.only(true, 0, l.symbol(kFiller, "", s.from, 2))
	case s.last() == "there":
		return l.only(before.is(kVerb) && before.verb != "be" && contains(p.symbols, kStop, kBreak), -1, s)
	case s.last() == "that" && before.is(kNoun, kMention, kTrait, kPoss):
		return nil
	case subjectPronouns.Has(s.last()) && before.is(kNoun, kMention) && p.back(1) != nil && !l.awaitsThen(p) && !opensWithPlace(p.clause()):
		// "the store she visited"
		return []candidate{choice(0, l.symbol(kRel, "that", s.from, 0), s)}
	case subjectPronouns.Has(s.last()) && before.is(kNoun, kMention, kTrait) && l.awaitsThen(p):
		return []candidate{choice(0, l.symbol(kThen, "", s.from, 0), s)}
	}
	return l.only(true, 1, s)
}

func (l *labeller) fitRelative(p *path, s *symbol) []candidate {
	before := p.previous()
	clause := slices.DeleteFunc(slices.Clone(p.clause()), func(s *symbol) bool { return s.kind >= kFiller })
	if i := slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kPronoun) }); i > 0 && !contains(clause[:i], kMention, kVerb) {
		clause = clause[i:]
	}
	switch {
	case l.word(s.to) == "," && s.sense != "whose" && l.interruptedUntil(s.to) > 0:
		// "the Lees who, having paid $5, are ..." is "the Lees (having paid $5) who are ...".
		return l.only(true, 0, l.symbol(kOpen, s.sense, s.from, s.to+1-s.from))
	case s.last() == "when" && slices.Contains(l.words[:s.from], "already") && l.hasOrder():
		// "had already begun when the thriller started"
		return l.only(true, -1, l.symbol(kRelation, "before", s.from, 1))
	case s.last() == "when" && slices.Contains(l.words[:s.from], "still") && l.hasOrder():
		// "was still in port when the Heron sailed"
		return l.only(true, -1, l.symbol(kRelation, "after", s.from, 1))
	case s.last() == "when" && !before.is(kComma, kMention) && !subjectPronouns.Has(l.word(s.to)) && quantity.UnitOf(before.last()) == "" && !partsOfDay.Has(before.last()) && before.last() != "time" && before.last() != "one":
		return l.meanwhile(p, s)
	case s.last() == "where" && len(clause) == 2 && clause[0].is(kVerb) && clause[0].verb == "be":
		// "nor is it where Ann works"
		return []candidate{choice(0, l.symbol(kDet, "the", s.from, 0), l.symbol(kNoun, "", s.from, 0), s)}
	case len(clause) > 2 && clause[0].last() == "it" && clause[1].is(kVerb) && clause[1].verb == "be" && !contains(clause, kCleft) && (!before.is(kComma) || contains(clause, kNot)):
		if contains(p.symbols[:slices.Index(p.symbols, clause[0])], kMention, kTrait) && (s.sense != "who" || len(clause) > 4 || !before.is(kPronoun) && (!before.is(kMention) || !l.isSelf(before.match.Options[0]))) {
			// After another clause, "it" is more likely what that spoke of.
			return l.only(true, 0, s)
		}
		return l.only(true, 0, as(kCleft, s))
	case l.opensReport(p, s):
		return l.only(true, 0, as(kUnknown, s))
	case before.is(kNoun, kMention, kTrait, kPoss, kComma, kOpen, kClose, kPronoun, kValue, kCount):
		return l.only(true, 0, s)
	case before.is(kAnd, kBut, kCommaAnd) && contains(clause, kRel):
		// "who has a cat and who is 30"
		return l.only(s.sense != "whose", 0, as(kFiller, s))
	case s.last() == "that" || s.last() == "when":
		return nil
	}
	// "whoever has the cat"
	return []candidate{choice(0, l.symbol(kDet, "the", s.from, 0), l.symbol(kNoun, "", s.from, 0), s)}
}

// tellings are the verbs of "told Ann that ..." and "complained to Ann that ...".
const tellings = wordlist.List(`tell assure remind warn inform promise persuade convince say confide complain explain mention remark whisper
	boast announce admit confess insist suggest swear protest hint reveal write report`)

// opensReport reports whether a "that" starts what someone was told, and so does not describe the hearer.
func (l *labeller) opensReport(p *path, that *symbol) bool {
	if that.last() != "that" {
		return false
	}
	verb, hearer := lastVerb(p.clause()), p.previous()
	if verb == nil || !tellings.Has(verb.verb) || l.themed(verb.verb) || l.couldBeFinite(that.to) && l.usuallyVerb(that.to) {
		return false
	}
	return hearer.is(kPronoun) || hearer.is(kMention) && l.isSelf(hearer.match.Options[0]) || hearer.is(kNoun) && l.isPerson(hearer.last())
}

const selfNamings = wordlist.List("call sign style name dub")

func (l *labeller) fitReflexive(p *path, s *symbol) []candidate {
	switch before := p.previous(); {
	case before.is(kMention, kNoun):
		// "the manager himself"
		return l.only(true, 0, as(kFiller, s))
	case before.is(kVerb, kPrep) && (selfNamings.Has(before.verb) || before.verb == "find" && l.word(s.to) == "the" && l.isPerson(l.word(s.to+1))):
		return l.only(true, 0, as(kPrep, s))
	}
	return l.only(true, 0, s)
}
