package discover

import (
	"cmp"
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
)

// reading is one set of groups gathered from the clues.
type reading struct {
	groups []*group
	// named has the span of every token that names one of their options.
	named  map[model.Span]use
	unsure []model.Problem
	shaky  bool
	// handicap is as in Guess.
	handicap float64
}

// use is how a token names a gathered option.
type use uint8

const (
	unused use = iota
	inEarnest
	// inPassing only lets on that there is such an option: "(one is a baker)".
	inPassing
)

// mostPartitions bounds the rival ways of sorting the candidates.
const mostPartitions = 8

// gather returns the rival readings of the candidates, the likeliest first.
func (f *finder) gather(s *sorter) []reading {
	rivals := s.rivals(mostPartitions)
	best, pruned := rivals[0], s.pruned(rivals[0])
	var readings []reading
	seen := map[string]bool{}
	for _, p := range f.trials(s, pruned, rivals) {
		switch stab := f.stab(s, p); {
		case stab != nil && len(readings) == 0 && len(f.groups) < 2:
			f.refuseStab(s, p, stab)
			return nil
		case stab == nil && !seen[p.key()]:
			seen[p.key()] = true
			r := f.newReading(s, p)
			r.shaky = len(r.unsure) > 0 && s.isShaky(p)
			if len(p) > 0 && p.key() != pruned.key() {
				r.handicap = max(0, s.total(best)-s.total(p)) / contestMargin
			}
			readings = append(readings, r)
		}
	}
	return readings
}

// trials puts the partitions in the order in which to try them, with and without their weaker clusters.
func (f *finder) trials(s *sorter, pruned partition, rivals []partition) (all []partition) {
	add := func(p partition, keep func(*sorter, cluster) bool) {
		all = append(all, slices.DeleteFunc(slices.Clone(p), func(c cluster) bool { return !f.isPossible(s, c) || !keep(s, c) }))
	}
	// What the text lists or declares may be all that there is.
	enough := len(f.groups) >= 2
	if len(f.Lists) > 2 || enough && s.capped && s.wanted <= 0 {
		all = append(all, nil)
	}
	if !enough || s.wanted > 0 && len(f.Lists) < 2 {
		add(pruned, f.isPossible)
	}
	for i, p := range rivals {
		if !enough || s.wanted > 0 && len(f.Lists) < 2 {
			add(p, f.isPossible)
		}
		if i == 0 || enough {
			add(p, f.isFirm)
		}
		if i == 0 && enough {
			add(p, f.isPossible)
			all = append(all, nil)
		}
	}
	return all
}

// isPossible reports whether a cluster has enough options to be a category.
func (f *finder) isPossible(s *sorter, c cluster) bool {
	if len(c) < f.size && !slices.ContainsFunc(s.members(c), func(member *candidate) bool { return !member.ofStory }) {
		return false
	}
	if s.isRagbag(c) && s.meanMerit(c) < doubtfulMerit {
		return false
	}
	if len(f.groups) >= 2 {
		return len(c) >= max(2, f.size-1) && (len(f.Lists) < 2 || s.cohesion(c) >= 2 && len(c) > 2)
	}
	return len(c) >= max(2, (f.size-1)/2)
}

// isFirm reports whether a cluster is too orderly to be chance.
func (f *finder) isFirm(s *sorter, c cluster) bool {
	merit := s.meanMerit(c)
	if len(f.groups) >= 2 {
		return s.cohesion(c) >= 2.5 && s.cohesion(c)+merit >= 4.5 && (merit >= 3 || sharesFrame(s, c) || f.sortNoun(s.members(c)) != "")
	}
	return s.cohesion(c)+merit >= 4 || len(c) == f.size && sharesFrame(s, c) || merit > 2 && len(c) >= f.size-1
}

// sharesFrame reports whether most of a cluster stands in one frame.
func sharesFrame(s *sorter, c cluster) bool {
	uses := map[frame]int{}
	for _, member := range s.members(c) {
		for _, fr := range member.frames {
			if uses[fr]++; 2*uses[fr] >= len(c) && uses[fr] > 1 {
				return true
			}
		}
	}
	return false
}

func (s *sorter) meanMerit(c cluster) (mean float64) {
	for _, i := range c {
		mean += s.candidates[i].merit / float64(len(c))
	}
	return mean
}

func (s *sorter) members(c cluster) []*candidate {
	members := make([]*candidate, len(c))
	for k, i := range c {
		members[k] = s.candidates[i]
	}
	return members
}

func (f *finder) newReading(s *sorter, p partition) reading {
	r := reading{named: map[model.Span]use{}}
	slices.SortFunc(p, func(a, b cluster) int { return a[0] - b[0] })
	inClause, inSentence := map[int]int{}, map[*sentence]int{}
	for _, member := range s.members(slices.Concat(p...)) {
		for _, seen := range member.sightings {
			inClause[seen.clause]++
		}
	}
	for _, c := range p {
		members := s.members(c)
		g := f.gatheredGroup(members)
		r.groups = append(r.groups, g)
		clear(inSentence)
		for _, member := range members {
			for _, seen := range member.sightings {
				inSentence[seen.sentence]++
			}
		}
		for _, member := range members {
			for _, seen := range member.sightings {
				sets := seen.sentence.part == inStory || seen.sentence.setting
				how := inEarnest
				if sets && inClause[seen.clause] == 1 && (seen.isAside() || seen.leadsCompanions() || inSentence[seen.sentence] > 2) {
					how = inPassing
				}
				words := seen.value
				if event := seen.event(); g.events && event != nil {
					words = event
				}
				for _, t := range words {
					r.named[t.Span] = how
				}
			}
		}
	}
	r.unsure = f.doubts(s, p)
	f.addHolidays(r.groups)
	f.nameTheLast(r.groups)
	for _, g := range r.groups {
		f.completeWeek(g)
		f.renameTwin(g, slices.Concat(f.groups, r.groups))
	}
	return r
}

func (f *finder) gatheredGroup(members []*candidate) *group {
	g := &group{origin: fromClues}
	if members[0].role == amount {
		value := func(c *candidate) float64 { q, _ := quantity.Read(c.value.words()); return q.Value }
		slices.SortStableFunc(members, func(a, b *candidate) int { return cmp.Compare(value(a), value(b)) })
	}
	t := newTally(members)
	for _, c := range members {
		tokens := c.label(t.nouns, len(members), shareKind(members, lexicon.Job|lexicon.Nationality), f.inSetting)
		o := g.add(tokens.spelling(), tokens)
		for _, s := range c.sightings {
			if sex := lexicon.SexOfWord(s.title); sex != lexicon.Unknown && !f.couples {
				o.sex = sex
			}
			if alias := s.value.spelling(); !s.amount && s.value.key() != tokens.key() && !slices.Contains(o.aliases, alias) {
				o.aliases = append(o.aliases, alias)
			}
		}
	}
	f.nameGathered(g, t)
	if anybody.Has(dictionaryForm(g.name, lexicon.Noun)) && slices.ContainsFunc(members, (*candidate).isHome) {
		g.people, g.name, g.words = false, f.untaken("locations", "homes"), nil
	}
	g.dropUnits()
	if areEvents(members) {
		f.tellEvents(g, members)
	}
	return g
}

// isHome is for the Lynn of "the man from Lynn".
func (c *candidate) isHome() bool {
	return c.seen(func(s *sighting) bool {
		return s.value[0].proper && s.sentence.word(s.start-1) == "from" && anybody.Has(s.sentence.word(s.start-2))
	})
}

// dropUnits leaves "38" of "38 points" in a category that is called "points".
func (g *group) dropUnits() {
	for _, o := range g.options {
		if n := len(o.tokens); n > 1 && o.tokens[0].tag == number && (plural(stem(o.tokens[n-1].Word)) == g.name || o.tokens[n-1].Word == g.name) {
			o.tokens = o.tokens[:n-1]
			o.label = o.tokens.spelling()
		}
	}
}

// label is the candidate's fullest spelling. It keeps a head that its fellows lack, as "orange juice" does among milk and tea.
func (c *candidate) label(heads map[string]int, fellows int, amongPeople bool, inSetting func(noun string) bool) phrase {
	best := c.sightings[0]
	// Among instruments, "drums" is better than "drummer".
	isPerson := func(s *sighting) bool { return lexicon.UsualKinds(s.value.spelled())&lexicon.Person != 0 }
	for _, s := range c.sightings {
		if isPerson(best) != amongPeople && isPerson(s) == amongPeople {
			best = s
		}
		// A capital that only starts a sentence gives way to the word's own spelling.
		plainer := s.value.key() == best.value.key() && best.sentence.starts(best.start) && !best.value[0].proper
		if plainer || len(s.value) > len(best.value) && !s.amount {
			best = s
		}
	}
	head := best.head
	if anybody.Has(head) && lexicon.UsualKinds(best.chunk().spelled())&lexicon.Job != 0 {
		return best.chunk()
	}
	if best.amount || head == "" || anybody.Has(head) || vagueNouns.Has(head) || inSetting(head) ||
		c.seen(func(s *sighting) bool { return s.head != head }) {
		return best.value
	}
	chunk := best.chunk()
	whole := chunk[chunk.index(best.value[0]):]
	isOwn := heads[head] == 1 || 2*heads[head] <= fellows && (c.usual&lexicon.Drink != 0 || lexicon.Classes(whole.spelled()) != 0)
	isMereColour := c.usual&(lexicon.Colour|lexicon.Nationality) != 0 && lexicon.Classes(whole.spelled()) == 0
	if isOwn && !isMereColour && whole[len(best.value):].key() == head {
		return whole
	}
	return best.value
}

// shareKind reports whether most of the candidates can be of a kind.
func shareKind(members []*candidate, kind lexicon.Kind) bool {
	n := 0
	for _, c := range members {
		if c.kinds&kind != 0 {
			n++
		}
	}
	return 2*n > len(members)
}

func (g *group) isOfKind(kind lexicon.Kind) bool {
	return g.most(func(word string) bool { return lexicon.Kinds(word)&kind != 0 })
}

func (g *group) isUsually(kind lexicon.Kind) bool {
	return g.most(func(word string) bool { return lexicon.UsualKinds(word)&kind != 0 })
}
