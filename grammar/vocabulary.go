package grammar

import "github.com/nlsolve/nlsolve/internal/wordlist"

// vocabularyTables lists every entry. Of two that match the same words, the earlier is tried first.
func vocabularyTables() [][]entry {
	return [][]entry{
		occasionWords, tieWords, planWords, functionWords, placeWords, orderWords, comparisonWords(), mutualWords, traitWords, spellingWords, unknownWords,
	}
}

// functionWords are the small words of English, and the set phrases that stand for them.
var functionWords = []entry{
	{kDet, "the", "the, these, those, whichever, whatever, whatever it was|is that"},
	{kDet, "a", "a, an, some, any, another"},
	{kDet, "his", "his|her|its|their|my|our|your own?, his or her, his / her"},
	{kDet, "titles", "mr .? and|& mrs .?"},
	{kDet, "this", "this, that, this same, that same"},
	{kPronoun, "he", "he, him, she, her, he or she, him or her, he / she, it, they, them, this, that, there > END|.|COMMA|;, hers, his, theirs, his|her|their own > END|.|COMMA|;"},
	{kPronoun, "he", "the _ concerned|involved > is|was|had|has|did|does, the _ in question"},
	{kPronoun, "remaining", "the other one? > END|.|;|is|was|has|had|_"},
	{kPronoun, "I", "i, me, myself"},
	{kPronoun, "former", "the former, the first named|mentioned"},
	{kPronoun, "latter", "the latter, the last named|mentioned"},
	{kNoun, "someone", "someone, somebody, something, anyone, anybody, anything, someone|somebody else, you, we"},
	{kNoun, "", `that > of, ones, first|last|given|family|middle|second|maiden|christian name|names, himself, herself, itself,
		themselves, other # > END|.|COMMA|;|are|were, us, each other, one another, last year|night|week|month|spring|summer|autumn|fall|winter|christmas|weekend|season, next year|week|month, other > _, others,
		unlikely name, would be > owner|buyer|purchaser, high school|five, false teeth|beard|nose|moustache|alarm|start, a lot of?, home town, best friend|friends|man, first time, at least > END, as a? pet|pets|hobby, for the first time,
		the other day, one day|morning|evening|night > COMMA, at the time, far, long, many, much, several, various, such, a few`},
	{kPoss, "", "'s"},
	{kPrep, "", `of, in, on, at, to, for, from, with, by, about, into, onto, during, via, through, throughout, upon, as, up, down,
		out, off, around, along, across, toward, towards, per, inside, outside, like, against, away, back, among, amongst, including,
		within, aboard, past, since, until, till, /, :, thanks to, because of, due to, out of, in front > END, as part of,
		aged > #, together with, along with, anything to do with, the first thing about, best man at, a? bridesmaid|guest at, bridesmaids|guests|witnesses at, dreamed|dreamt|thought up by?, put|set right, to end|wind up, when > _, while > _`},
	{kPrep, "ease", "no|little trouble|difficulty|problem|problems|hesitation|regrets|qualms at? all? in|about?"},
	{kPrep, "without", "without, free of|from"},
	{kRel, "who", "who, whom, whoever, whoever it was|is who|that"},
	{kRel, "that", "which, that, where, when, to|in|at|on|for|from|with|by|of|through whom|which"},
	{kRel, "whose", "whose"},
	{kNot, "", "not, never, nothing to do with, nothing in common with, no connection with|to, no interest|part in, nowhere > near|to|in|on|at, no need of, no need|use|time|taste|liking|appetite for, no longer, by no means, in no way, definitely|certainly not"},
	{kAnd, "and", "and, as well as, plus, and also"},
	{kBut, "and", "but, yet, though, although, whereas, while, but rather|instead, even though, whilst"},
	{kOr, "or", "or, or else"},
	{kOr, "inclusive", "and / or, and or"},
	{kOr, "nor", "nor yet?, and|but neither|nor > is|was|are|were|do|does|did|has|have|had|will|would|can|could, neither > is|was|are|were|do|does|did|has|have|had|will|would|can|could"},
	{kBut, "despite", "despite, in spite of, in favor|favour of"},
	{kBreak, "and", "COMMA|;? and? so > is|was|are|were|do|does|did|has|have|had|will, COMMA? as > is|was|are|were|do|does|did|has|have|had, because, so, COMMA so that"},
	{kStop, "", "- > that was|is"},
	{kComma, "", "COMMA, -"},
	{kStop, "", ";"},
	{kOpen, "", "(, ["},
	{kClose, "", "), ]"},
	{kIf, "if", "if, provided that, providing that, COMMA as|so long as, whenever, assuming that?"},
	{kIf, "unless", "unless"},
	{kIf, "only if", "only if|when"},
	{kIf, "iff", "if COMMA? and|but only if COMMA?, iff, exactly|precisely when|if, when and only when"},
	{kThen, "", "then"},
	{kOtherwise, "", "COMMA|;? otherwise COMMA?, ; or? else, ; if not COMMA"},
	{kDeny, "", "it is|was not true|so that, it is|was not the case that, it is|was false|untrue that"},
	{kThere, "", "there > is|was|are|were|will|must"},
	{kOther, "", "COMMA|;? and|while|but|whereas|whilst the other one|boy|girl|man|woman|lady|gentleman?, COMMA? and one > is|was|has|had|_, COMMA|; the other one? > is|was|has|had|_"},
	{kExcept, "", "except for?, other than, apart|aside from, besides, with the exception of, save for, excluding"},
	{kNot, "", "anywhere|anything but, rather than, instead of, unlike"},
	{kOnly, "", "only"},
	{kSum, "", "if|when you add up|together?"},
	{kVerb, "result", "COMMA you will|would? get"},
	{kSum, "product", "the product of"},
	{kSum, "average", "the average|mean of"},
	{kSum, "difference", "the? _? difference|gap in? _? between, the difference in the? _ of"},
	{kSum, "", `the? sum|total of, the? combined|total|united|joint|aggregate _ of, the? combined|total _|amount spent|paid|earned|raised|scored|sold|won|caught|collected|charged by, combined, together, laid|placed end to end, in total, in all > END|.|COMMA|;, altogether, between them, put|added together,
		add|adds|added up to, add|adds|came|come|comes|amount|amounts|amounted to > #|$|£|€, sum|sums|summed to, total|totals|totaled|totalled, a? combined? total of`},

	{kCount, "none", "no, nothing, none of?, no one, nobody, not one of?, neither of, neither one of?, not a single, neither > _"},
	{kCount, "all", "every, each, all, each|all of, each|every one of, everyone, everybody, both of, both > _, the other # all"},
	{kCount, "others", "anyone|anybody|everyone|everybody else, anyone|anybody > except|but|apart|other|besides, all|any|each of? the others|rest, the others|rest, any|every other _, all|any|each of? the other _, all|any|each of? the other # _?"},
	{kCount, "single", "a single > _"},
	{kBound, ">=", "at least, no|not fewer|less than, a minimum of"},
	{kBound, "<=", "at most, no|not more than, up to, within, a maximum of"},
	{kBound, ">", "more than, over"},
	{kBound, "<", "less|fewer than, under"},
	{kBound, "=", "exactly, precisely, just, only"},
	{kDegree, "next", "immediately, directly, just, right, exactly, straight, immediate, precisely, next > behind|above|below|ahead"},
	{kDegree, "any", `somewhere, sometime, some time|point|amount|distance|way|days|years, somewhat, anywhere, at some|any point|time|stage,
		an unknown|unspecified|undisclosed number|amount of? _?, some number of _, one or more _, slightly, a little|bit|lot, much, far,
		considerably, even, still, further|farther > to|left|right, someplace, well`},
	{kFactor, "2", "twice what?, double what?"},
	{kFactor, "3", "thrice, triple, treble"},
	{kFactor, "1/2", "half what?, one half, half of what"},
	{kFactor, "1/3", "a|one third > as|of|the"},
	{kFactor, "1/4", "a|one quarter|fourth > as|of|the"},
	{kFactor, "2/3", "two thirds > as|of|the"},
	{kFactor, "3/4", "three quarters|fourths > as|of|the"},
	{kFactor, "%", "# %|percent > as|of"},
	{kFactor, "#", "# times what?"},
	{kFactor, "3/2", "one and a half times, half as much|many|old again"},

	{kMarker, "either", "either"},
	{kMarker, "neither", "neither"},
	{kMarker, "both", "both"},
	{kManner, "any order", `COMMA|(? but|though|although? not necessarily in that|this|the order COMMA|)?, COMMA|(? but|though|although? maybe|perhaps|possibly not in that order COMMA|)?, COMMA|(? but|though? not necessarily respectively COMMA|)?,
		COMMA|(? in some|either|any order COMMA|)?, COMMA|(? in one order or the? other|another COMMA|)?, COMMA|(? in no particular order COMMA|)?,
		COMMA|(? or vice versa )?, COMMA|(? one way round|around? or the other )?, COMMA|(? or the other way round|around )?`},
	{kManner, "in order", "COMMA|(? in that|this order COMMA|)?, COMMA|(? respectively COMMA|)?, COMMA|(? from? left to right COMMA|)?"},
	{kFiller, "", "COMMA|(? but|though|although? not necessarily side|adjacent|together|consecutively|immediately|directly|next by? side|so|door? COMMA|)?, COMMA|(? but|though|although? not necessarily next door? to each|one other|another COMMA|)?"},
	{kManner, "gap", "a _? difference|gap of > #|$|£|€|exactly|at|just|only"},
	{kManner, "tally", "exactly|only|just|precisely? # of these|the following? #? _? is|are true|correct :, exactly|only|just|precisely # of these|the following? #? _? happened|holds|hold :, at least # of these|the following? _? is|are true|correct :"},
	{kManner, "topic", "as for|to|regards, regarding"},
	{kManner, "as neighbor", "as|for a|his|her|their? next? door? neighbor|neighbour|neighbors|neighbours > END|."},
	{kManner, "flank", "on one side of? it|him|her|them?, on the other side?"},
	{kManner, "touching", "COMMA with nothing|nobody else? in? between them?, COMMA with no other? _? one? else? in? between them?, COMMA and? right|immediately|directly? next|adjacent door? to both|each of? them?, COMMA one directly|immediately|just above|before him|her|it? and one|the other? directly|immediately|just below|after him|her|it?, COMMA both right? next to it|him|her, COMMA with? one on each|either side of? it|him|her?"},
	{kManner, "sequence", "next #"},
	{kManner, "iff", "COMMA? but|and not otherwise"},
	{kManner, "exclusive", "COMMA|(? but not|never both )?"},
	{kManner, "inclusive", "COMMA|(? or possibly|perhaps|maybe? both )?, COMMA|( and? possibly|perhaps|maybe both )?"},
	{kFiller, "", `", ., !, ?, *, …, also, too, as well, however, indeed, actually, really, certainly, definitely, always, often, usually,
		finally, eventually, already, currently, recently, still, even, just, only, exactly, precisely, simply, ever, again, here, there, now,
		very, quite, rather, so, instead, meanwhile, either > END|.|;|COMMA, of course, in fact, in turn, by the way, on the other hand,
		not only|merely, more than once, at all, of them? all, enough, in the end > COMMA|he|she|it|they|the, i|we was|were|am|are told|informed|assured that, at last, at first, after all, all > END|., then, nevertheless, naturally, clearly, obviously, surely, incidentally, else, once,
		it is|was true|known|so that, i|we|you also? know|notice|noticed|note|learn|learned|see|recall|remember that, we know, i am certain|sure that, note|remember that, in addition, furthermore, moreover, sadly, unfortunately, luckily, surprisingly, alas,
		it is|was|should|must|may|can be? remarked|noted|observed|noticed|found|seen|agreed|clear|learned|discovered|established|revealed|reported|added|said|mentioned that,
		i|we should|may|might|must|can|will add|mention|say|note that, i|we can|will|may tell you that?, we are told that, the _ tells|told|assures us only? that, needless to say, suffice it? to say that?,
		nothing but, a full|whole|mere|clear|scant > #|$|£|€, either of > the|his|her|its|their, for once, so much as > _, none too > pleased|happy|glad|thrilled|delighted|proud, oddly|funnily|strangely|curiously enough, for the record, believe it or not, like it or not, no doubt, no surprise,
		not surprisingly, to no one 's surprise, as? ever, as usual|always|expected, sad to say, truth be told, to be honest|fair|sure, mind you, you see, what is more, no less > END|.|COMMA|!,
		COMMA and one only COMMA, in his|her|its|their turn, aka, also known as, no|yes > COMMA, out? of everyone|everybody|anyone > END|.|COMMA|;,
		COMMA in the same row, in either|any case|event, as > between, COMMA whichever came|went|was|is first|earlier|which, COMMA whether above|before or below|after, COMMA failing that COMMA,
		every|each day|week|weekend|month|year|morning|evening|night|summer|saturday|sunday|friday, it took|takes to, as it happens|happened, as it turns|turned out, it turns|turned out that?, right > in|at, no., number > #, somewhere, sometime`},
}

// unknownWords may carry logic, and no rule reads them where they stand alone.
var unknownWords = []entry{
	{kUnknown, "", `than, more, less, fewer, most, least, same, different, differently, almost, nearly, hardly, scarcely, barely, seldom,
		nowhere, rarely, likely, yet to, scared|sick|tired|wary|frightened|terrified|ashamed of > the, presumably, apparently, arguably, reportedly, seemingly, sometimes, occasionally, seems|seemed|seem, rumor|rumour|rumored|rumoured,
		chances, chance, someday, upstream, downstream, uphill, downhill, a long|little|short way, close by, somewhere around|near, or so, could > be,
		hope|hopes|hoped|hoping|deserve|deserves|deserved|longing|intended|meant|expected|expects|tried|tries > to, would like|prefer|rather,
		imagine|imagines|imagined|suspect|suspects|suspected|suppose|supposes|fears|feared > that|to, if memory serves, closest|nearest|closer|nearer > to,
		maybe, perhaps, possibly, probably, might, whether, false, untrue, true, lie, lies, lied, lying, wrong, incorrect, incorrectly,
		right, correct, correctly, mistaken, mistakenly, falsely, near, nearby, close to, far from, beyond, diagonal, diagonally, catty|kitty|cater corner|cornered to|from?,
		alternate|alternates|alternated|alternating, alternately, average, approximately, roughly, about > #|$, apart, next, previous, left > of, either, neither, few,
		equal, equally, similar, unlikely, impossible, improved|worsened|swapped|switched|exchanged|traded > places|seats|positions|this|on|by|END|., vice versa, unless, supposedly, allegedly, formerly,
		used to be, would have, could have, should have, should, pretend|pretends|pretended, wish|wishes|wished, claim|claims|claimed > that|to, say|says|said|insists|insisted > that, the other > END|.|COMMA|;|is|was|has|had|the|a|an|at|in|on|with|for|to,
		as many|much, other # > together|combined|put|added, first letter|letters, in the? latter|former|which case, the other of, odd|even sum|total|product, no such? luck, in no case, at no time|point|stage, under no circumstances, on no account, no way,
		have|has|had his|her|their eye|eyes|heart|sights set? on, within _? distance|earshot|reach|sight of, stone 's throw,
		think|thinks|thought|believe|believes|believed|guess|guessed|dreamed|dreamt|doubts|doubted, minus, modulo, the rest, remaining, difference, =, <, >, +`},
}

var (
	beForms     = wordlist.List("is was are were am be been being")
	doForms     = wordlist.List("do does did")
	haveForms   = wordlist.List("has have had")
	modalForms  = wordlist.List("will would shall can could must")
	pluralNouns = wordlist.List("people men women children folk")

	// refusals are the verbs and adjectives that plainly mean "not": "Ann avoided the red hat".
	refusals = wordlist.List(`avoid shun refuse decline reject spurn eschew skip forgo forego dislike hate detest loathe despise abhor
		lack omit boycott allergic incapable ignore snub scorn dodge evade`)
	// refusalPhrases are those that take two words.
	refusalPhrases = map[string]string{
		"turn": "down", "pass": "up", "steer": "clear", "stay": "away", "keep": "away", "fail": "to", "neglect": "to",
		"opt": "out", "decide": "against", "rule": "out", "miss": "out", "abstain": "from", "forget": "to", "unable": "to",
	}
	// partings may mean having a thing, or being without it.
	partings = map[string]bool{
		"give up": true, "give away": true, "get rid": true, "pass on": true, "pass over": true, "throw out": true, "throw away": true,
		"turn away": true, "send back": true, "walk past": true, "put back": true, "turn his": true, "turn her": true,
	}
	// moreLinks are verbs that tie a subject to an option although the dictionary does not say so.
	moreLinks = wordlist.List("depart leave start drop marry wed charge pack concern involve feature rest abide talk conquer tackle scale bag need require house exhibit share display stock discuss accompany cover describe treat reserve")
	// identities are the verbs that say, as "is" does, that two people are one.
	identities = wordlist.List("be become name call surname know turn prove remain")
	// personNouns name a person whatever else the dictionary says of them.
	personNouns = wordlist.List(`person people man woman boy girl guy lady gentleman child kid someone somebody anyone anybody owner
		lover fan keeper drinker eater player wearer smoker driver winner holder buyer grower maker rider user whoever friend family couple`)
)
