package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// tie is a kind of relative that one has or lacks. One clue's only child is not
// another clue's man with a sister, so a hidden category carries it between them.
type tie struct {
	name, with, without string
	// relatives are the words for one who is so related. lacking are those that show someone to have none.
	relatives, lacking wordlist.List
}

var ties = []tie{
	{"sibling", "with a sibling", "an only child", "brother sister sibling twin", "only+child no+brother no+sister no+sibling"},
	{"spouse", "married", "unmarried", "wife husband spouse", "bachelor spinster unmarried never+married not+married is+single no+wife no+husband"},
	{"child", "a parent", "childless", "son daughter child kid grandson granddaughter", "childless no+child no+kid"},
}

// tieWords are traits. A sense is the name of a tie, after "no" for one who lacks it.
var tieWords = []entry{
	{kTrait, "no sibling", "only child, no siblings, no brothers or|and no? sisters, no sisters or|and no? brothers, no brother or sister"},
	{kTrait, "no spouse", "bachelor|bachelors|spinster|unmarried, single > END|.|COMMA|;|and|but, no wife|husband"},
	{kTrait, "spouse", "married > END|.|COMMA|;|and|but|man|woman|last"},
	{kTrait, "no child", "childless, no children|kids"},
}

func tieOf(sense string) (t *tie, lacks bool) {
	name, lacks := strings.CutPrefix(sense, "no ")
	if i := slices.IndexFunc(ties, func(t tie) bool { return t.name == name }); i >= 0 {
		return &ties[i], lacks
	}
	return nil, false
}

// findTies adds a hidden category for each tie that the text says someone lacks, unless a list is about it.
func (s *scene) findTies(sentences [][]nlp.Token) {
	for _, tokens := range sentences {
		opens := false
		for i, token := range tokens {
			before, opened := tokens[max(i-1, 0)].Word, opens
			if opens = tieOpeners.Has(token.Word); !opened && !opens {
				continue
			}
			for _, t := range ties {
				_, known := s.ties[t.name]
				lacks := t.lacking.Has(singular(token.Word)) || t.lacking.Has(token.Word) || t.lacking.Has(before+"+"+token.Word) || t.lacking.Has(before+"+"+singular(token.Word))
				// "Ann is married; Bob is not."
				lacks = lacks || token.Word == t.with && slices.ContainsFunc(tokens[i:], func(later nlp.Token) bool { return later.Word == "not" }) && i+1 < len(tokens) && !tokens[i+1].IsWord()
				// "not married to Ann" leaves open whether he is married.
				if lacks && !known && !s.several && !s.some(func(c *category) bool { return c.headedBy(t.relatives) }) && !s.mentionsOption(tokens[i:i+1]) &&
					(i+1 == len(tokens) || tokens[i+1].Word != "to") && len(s.categories) < model.MaxCategories {
					s.addTie(t)
				}
			}
		}
	}
}

const tieOpeners = wordlist.List("only no bachelor bachelors spinster spinsters unmarried married single childless")

func (s *scene) addTie(t tie) {
	if s.ties == nil {
		s.ties = map[string]int{}
	}
	s.ties[t.name] = len(s.categories)
	s.addHidden(model.Category{Name: t.name, Kind: model.Shared, Options: []model.Option{{Label: t.with}, {Label: t.without}}}, nil)
}

// tied says that an entity has a relative of some kind, or lacks one.
func (m *meaning) tied(t *tie, lacks bool) property {
	m.use(cFamily)
	option := model.Ref{Category: m.ties[t.name]}
	if lacks {
		option.Option++
	}
	return func(x entity) model.Formula { return m.has(x, option) }
}

// tieTo finds the tie that a word such as "sister" shows, if the puzzle keeps track of it.
func (s *scene) tieTo(word string) *tie {
	if s.ties == nil {
		return nil
	}
	for i, t := range ties {
		if _, known := s.ties[t.name]; known && t.relatives.Has(singular(word)) {
			return &ties[i]
		}
	}
	return nil
}

// spouses give the sex of whoever has one.
var spouses = map[string]lexicon.Sex{"wife": lexicon.Male, "husband": lexicon.Female}

// noteSex takes a sex from "the manager's wife", and from "the porter is the manager's son".
func (m *meaning) noteSex(n *nounPhrase, p *phrase, in *setting) {
	last := len(n.Core) - 1
	if last < 2 || m.several || !m.at(n.Core[last-1]).is(kPoss) {
		return
	}
	word := m.at(n.Core[last]).first()
	if x, ok := m.anchorOf(p.core); ok && m.isSelf(x.ref) {
		m.give(m.ofSex(spouses[word])(x))
	}
	if in != nil && in.copula && !in.nested && m.negations == 0 && isKin(word) && in.subject.anchor != nil && m.isSelf(in.subject.anchor.ref) && !contains(m.symbols, kOr, kInnerOr, kIf) {
		m.give(m.ofSex(lexicon.SexOfWord(word))(*in.subject.anchor))
	}
}

// noteRelative takes it from "Bob's brother", "her brother" or "has a brother" that someone has one.
func (m *meaning) noteRelative(n *nounPhrase, p *phrase, in *setting) {
	for k, i := range n.Core {
		t := m.tieTo(m.at(i).last())
		if t == nil || !m.at(i).is(kNoun) {
			continue
		}
		has, article := m.tied(t, false), m.at(n.Article)
		switch {
		case k > 0 && m.at(n.Core[k-1]).is(kPoss):
			if x, ok := m.anchorOf(p.core); ok {
				m.give(has(x))
			}
		case article != nil && article.sense == "his":
			if owner := m.owner(article, false); owner != nil && owner.anchor != nil {
				m.give(has(*owner.anchor))
			}
		case in != nil && in.verb != nil && in.verb.verb == "have" && !in.nested && m.negations == 0 && len(n.Modifiers) == 0:
			p.core, p.person = both(p.core, has), false
		}
		if in != nil && in.copula && !in.nested && m.negations == 0 && in.subject.anchor != nil && t.name != "child" {
			// Whoever is a brother or a wife has a sibling or a spouse.
			m.give(has(*in.subject.anchor))
		}
	}
}
