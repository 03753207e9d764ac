package main

import (
	"slices"
	"strings"
)

const (
	// denyingRoots are the senses below which verbs deny.
	denyingRoots = `avoid avoid#2 avoid#3 refuse refuse#2 lack dislike fail fail#2 lose lose#2 lose#5 miss miss#3 reject deny deny#3 forget forget#2
		abstain refrain neglect exclude exclude#2 prevent prevent#2 discontinue fear#2 ignore disapprove forbid abandon abandon#2 discard
		contemn evade escape#2 resist object oppose doubt disbelieve cancel renounce forgo withhold deprive regret disagree differ resent`
	// orderingRoots are the senses below which verbs put things in order.
	orderingRoots = `beat get_the_better_of precede precede#2 precede#3 precede#4 follow follow#2 succeed#2 surpass surpass#2 surpass#3 exceed exceed#2
		lag outlive outweigh outnumber adjoin border#5 separate surround replace#2 equal`
	// linkingRoots are the senses below which verbs link, beyond those of linkingFiles.
	linkingRoots = `be have make make#3 use choose like like#2 love prefer want enjoy study study#2 learn teach read write play play#3 perform work work#2
		watch visit attend order#2 request reserve#3 inhabit participate compete win grow#6 repair clean decorate celebrate name hire meet#1 sing`
	// linkingVerbs link in the sense that puzzles use, whichever WordNet counts as common.
	linkingVerbs = `be have do own keep hold carry wear sport bring take get buy purchase order choose pick select opt prefer favor favour like love enjoy adore fancy
		live reside stay sit stand occupy work play use drive ride fly sail eat drink smoke read write paint draw make bake cook grow plant raise breed rear
		go come visit travel study major teach learn watch see listen hear speak sing perform receive win earn score pay spend cost sell rent hire book borrow
		adopt collect find catch call name belong hail bear serve run manage coach practise practice specialize specialise feature contain include arrive
		finish place rank start begin open dress celebrate attend join enter compete train try want request plan decide build design create direct publish
		release locate situate park schedule set give donate send deliver show present represent support root head weigh measure last turn employ assign award`
	denyingWords = `allergic averse afraid unable incapable absent missing without except unlike instead never neither nor none nobody nothing hardly scarcely barely
		seldom rarely unwilling reluctant loath opposed devoid lacking intolerant scared frightened terrified wrong false untrue incorrect mistaken impossible
		allergy aversion phobia distaste hatred absence exception refusal failure enemy skip shun dodge eschew boycott snub spurn ban bar decline quit cease forsake
		ditch dump veto waive disqualify eliminate spare abhor loathe despise dread rule_out turn_down give_up pass_up stay_away steer_clear`
	orderingVerbs = `lead trail tail overtake pass top best edge succeed predate antedate postdate flank neighbor neighbour face tie match double triple halve
		lose leave swap trade exchange switch replace`
	maleWords = `mr mister sir lord master he him his himself man boy gentleman guy lad fellow chap bloke male husband father dad daddy papa son brother uncle nephew
		grandfather grandpa granddad grandson king prince duke earl baron groom bridegroom boyfriend fiance widower bachelor monk stepfather stepson stepbrother godfather schoolboy
		landlord headmaster businessman grandad granddaddy gent squire nobleman marquis viscount emperor abbot friar paperboy choirboy`
	femaleWords = `mrs ms miss madam madame dame lady she her hers herself woman girl gal lass female wife mother mom mum mommy mama daughter sister aunt auntie niece
		grandmother grandma granny granddaughter queen princess duchess countess baroness bride girlfriend fiancee widow nun stepmother stepdaughter stepsister godmother
		actress waitress hostess stewardess heiress empress seamstress headmistress ballerina heroine maid housewife schoolgirl bridesmaid
		landlady businesswoman chairwoman policewoman saleswoman postwoman spinster matron governess barmaid manageress gran nan nana abbess`
)

// linkingFiles are WordNet's verbs of the body, consumption, contact, creation, motion and possession.
var linkingFiles = []int{29, 34, 35, 36, 38, 40}

func wordList(words string) []string {
	list := strings.Fields(words)
	for i, word := range list {
		list[i] = plain(word)
	}
	return list
}

// wordFlags finds the words that link, deny or state a sex.
func wordFlags(w *wordNet) map[string]string {
	flags := map[string]string{}
	flagVerbs(w, flags)
	for word := range w.senses[adjective] {
		if adjectiveDenies(w, word) {
			flags[word] += "a"
		}
	}
	for word, senses := range w.senses[noun] {
		// A refusal or a hater denies as its verb does.
		if slices.ContainsFunc(senses[0].pointers, func(p pointer) bool {
			return p.symbol == "+" && p.target.class == verb && senses[0].words[p.from-1] == word && senses[0].file != artifactFile &&
				p.target == w.senses[verb][p.target.words[p.to-1]][0] && strings.Contains(flags[p.target.words[p.to-1]], "v")
		}) {
			flags[word] += "n"
		}
		if strings.HasSuffix(word, "woman") && word != "woman" {
			flags[word] += "f"
		}
	}
	for flag, words := range map[string]string{"d": denyingWords, "m": maleWords, "f": femaleWords} {
		for _, word := range wordList(words) {
			flags[word] += flag
		}
	}
	for word, set := range flags {
		letters := []byte(set)
		slices.Sort(letters)
		flags[word] = string(slices.Compact(letters))
	}
	return flags
}

func flagVerbs(w *wordNet, flags map[string]string) {
	denying, ordering, linking := w.below(verb, denyingRoots), w.below(verb, orderingRoots), w.below(verb, linkingRoots)
	links, orders, denies := wordList(linkingVerbs), wordList(orderingVerbs), wordList(denyingWords)
	for word := range w.senses[verb] {
		senses := w.common(verb, word)
		some := func(test func(*synset) bool) bool { return slices.ContainsFunc(senses, test) }
		switch {
		case slices.Contains(links, word):
			flags[word] = "l"
		case slices.Contains(denies, word), some(func(s *synset) bool { return denying[s] || glossDenies(s.gloss) }):
			flags[word] = "v"
		case strings.Contains(word, " "), slices.Contains(orders, word), some(func(s *synset) bool { return ordering[s] }), hasTurningPrefix(w, word):
		case linking[senses[0]] && senses[0].file != stativeFile || slices.Contains(linkingFiles, senses[0].file):
			flags[word] = "l"
		}
	}
}

// stativeFile has too many verbs of comparison and place for all below "be" to link.
const stativeFile = 42

// hasTurningPrefix finds verbs such as "outrun", "unload" and "mislay".
func hasTurningPrefix(w *wordNet, word string) bool {
	return slices.ContainsFunc([]string{"out", "over", "under", "un", "dis", "mis"}, func(prefix string) bool {
		stem, ok := strings.CutPrefix(word, prefix)
		return ok && len(w.senses[verb][stem]) > 0
	})
}

func glossDenies(gloss string) bool {
	return slices.ContainsFunc([]string{"not ", "do not ", "fail ", "refuse ", "refrain ", "avoid ", "be unable ", "be without", "lack ", "lacking ", "without ",
		"unable ", "unwilling ", "stay away", "keep away", "give up", "get rid", "cease ", "reject ", "dislike "},
		func(start string) bool { return strings.HasPrefix(gloss, start) })
}

// adjectiveDenies wants a negative form as well as a negative gloss, for "dry" and "short" deny nothing.
func adjectiveDenies(w *wordNet, word string) bool {
	first := w.senses[adjective][word][0]
	if stem, ok := strings.CutSuffix(word, "less"); ok && len(w.senses[noun][stem]) > 0 {
		return true
	}
	return slices.ContainsFunc([]string{"un", "in", "im", "il", "ir", "dis", "non", "anti"}, func(prefix string) bool {
		stem, ok := strings.CutPrefix(word, prefix)
		return ok && len(w.senses[adjective][stem]) > 0 && (glossDenies(first.gloss) || len(first.targets("!")) > 0 || len(prefix) > 2 || prefix == "un")
	})
}
