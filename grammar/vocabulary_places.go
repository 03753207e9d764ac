package grammar

// placeWords relate two places in a row, a building or a ring.
var placeWords = []entry{
	{kRelation, "left", `to|on|at? the? left hand? side? of, to|on the left hand? side? from, further|farther to? the? left _? than,
		further|farther to the left in|on|along the _ than`},
	{kRelation, "right", `to|on|at? the? right hand? side? of, to|on the right hand? side? from, further|farther to? the? right _? than,
		further|farther to the right in|on|along the _ than`},
	{kRelation, "next left", `to|on|at the immediate left of, adjacent|next|door to|on the left of, next door to|on the left of,
		the? left hand? neighbor|neighbour of`},
	{kRelation, "next right", `to|on|at the immediate right of, adjacent|next|door to|on the right of, next door to|on the right of,
		the? right hand? neighbor|neighbour of`},
	{kRelation, "beside", `next door? to, beside, alongside of?, adjacent to, adjoining, adjoin|adjoins|adjoined, neighboring|neighbouring,
		a|the? next? door? neighbor|neighbour of|to, side by side with, share|shares|shared|sharing a wall|fence with, right by, on either side of, on one side of, borders|bordered on?,
		directly|immediately|just|right before or directly|immediately|just|right? after, directly|immediately|just|right above or below,
		the _ directly|immediately|just|right before or the _|one directly|immediately|just|right after,
		directly|immediately|just to the left or to? the? right of, flanks, neighbors|neighbours > the, next door from`},
	{kRelation, "away", `away from, apart from, from, before or after, after or before, above or below, older or younger than, more or less than,
		earlier or later than, to the left or to? the? right of, down|along|over from, removed from, of`},
	{kRelation, "opposite", "directly? opposite to|from|of?, directly? across the? _? from, facing, faces|faced"},
	{kRelation, "opposite end", "as far away? as possible from, at|on the opposite|other|far end|side of? the? _? from|to, at|on the other|opposite end? > END|.|COMMA|;"},
	{kRelation, "clockwise", "clockwise from|of, the? next _|one? clockwise from|of"},
	{kRelation, "counterclockwise", "counterclockwise|anticlockwise from|of, counter|anti clockwise from|of, the? next _|one? counterclockwise|anticlockwise from|of"},
	{kRelation, "above", "above, on top of, upstairs from|of, up from, atop, down # _ to visit|reach|see|get to?, # _ down to visit|reach|see|get to?, descend|descends|descended # _ to visit|reach|see|get|call to|on|upon?"},
	{kRelation, "below", "below, beneath, underneath, downstairs from|of, up # _ to visit|reach|see|get to?, # _ up to visit|reach|see|get to?, climb|climbs|climbed|ascend|ascends up? # _ to visit|reach|see|get|call to|on|upon?"},
	{kRelation, "over", "over, in excess of, upwards|upward of, exceeds|exceeded|exceed, topped|tops|top|surpassed|surpass > #|$"},
	{kRelation, "under", "under"},
	{kRelation, "short of", "short of, shy of"},
	{kRelation, "beyond", "beyond, past"},
	{kRelation, "north", "to? the? north of, further|farther north than"},
	{kRelation, "south", "to? the? south of, further|farther south than"},
	{kRelation, "east", "to? the? east of, further|farther east than"},
	{kRelation, "west", "to? the? west of, further|farther west than"},
	{kBetween, "", "in? between, in the middle of > _"},
	{kBetween, "closer", "closer|nearer in? _? to"},
	{kBetween, "farther", "further|farther away? in? _? from"},
	{kBetween, "flanked", "flanked by, sandwiched between"},
	{kBetween, "separates", "separates|separate|separated|separating, passed|elapsed|pass|passes|elapse|lay|lie|lies between"},
}

// orderWords relate two times, turns or results.
var orderWords = []entry{
	{kRelation, "before", "before, prior to, in advance of, previous to, by the time, precedes|preceded|precede|preceding, predates|predated, followed by"},
	{kRelation, "after", "after, subsequent to, follows|followed|follow|following after|behind?, preceded by, succeeded"},
	{kRelation, "next after", "the? next _|one? _? _? after|following, on the heels of, preceded immediately|directly by, follows|followed|follow immediately|directly|right|straight after|behind, the? next _|one? to be? _ up|in|out|off? after"},
	{kRelation, "next before", "the? last _|one? _? before, followed immediately|directly by"},
	{kRelation, "next after", "take|takes|took|taken over the? _? from"},
	{kRelation, "next before", "hand|hands|handed|pass|passes|passed it|them|the? _? straight|directly? over|on to, make|makes|made way for"},
	{kRelation, "two away", "next door? but one to|from"},
	{kRelation, "next above", "directly|immediately on > the, the? next in? _|one? above"},
	{kRelation, "next below", "the? next in? _|one? below"},
	{kRelation, "ahead", "ahead of, in front of, beat|beats|beaten|beating out?, defeats|defeated, outran|outruns|outpaced|bested|outranks|outranked|outperformed, edged out"},
	{kRelation, "behind", "behind, in back of, beaten|defeated|outranked|bested|outrun by, trails|trailed|trail behind?, lost|loses to"},
	{kRelation, "outscore", "outscored|outscores|outscore"},
	{kRelation, "outscored", "outscored by"},
	{kRelation, "outspend", "outspent|outspends|outspend|outbid|outearns|outearned"},
	{kRelation, "heavy+", "outweighs|outweighed|outweigh"},
	{kRelation, "old+", "senior to, the? senior of"},
	{kRelation, "old-", "junior to, the? junior of"},
	{kRelation, "same", "equal to, equals|equaled|equalled, equal > _|the|#|$|those|that, the same _? as"},
	{kRelation, "at least", "at least, no|not less|fewer|lower than, on|at or after, no earlier|sooner than, reach|reached|reaches > #|$, yet > #, yet turned|reached > #"},
	{kRelation, "at most", "at most, no|not more|higher than, on|at or before, no later than, by the end of, by"},
}

// possessedPlaces are the relations that can be said with a possessive: "on
// Leon's immediate left", "Ann's neighbor", "Boris's junior".
var possessedPlaces = map[string]string{
	"left": "left", "right": "right", "neighbor": "beside", "neighbour": "beside", "neighbors": "beside", "neighbours": "beside",
	"junior": "old-", "senior": "old+", "elder": "old+",
}

// mutualWords say something of several entities together.
var mutualWords = []entry{
	{kMutual, "different", `all? #? different|distinct|separate, not the same _?, all? #? different _? from each|one other|another,
		all? #? different _`},
	{kMutual, "adjacent", `next door? to each|one other|another, beside|alongside each|one other|another, adjacent to each|one other|another,
		side by side, adjacent, adjoining, neighboring|neighbouring, next? door? neighbors|neighbours, next door,
		one right|immediately|directly|just? after|behind|above the? other|another, back to back, consecutively, in succession,
		directly|immediately above|behind one|each another|other`},
	{kMutual, "consecutive", "consecutive, successive"},
	{kMutual, "apart", "apart, away? from each|one other|another, of each|one other|another"},
	{kMutual, "differ", "differ|differs|differed in? _? by, separated by, a difference of"},
	{kMutual, "opposite", "directly? opposite each|one other|another, directly? across the? _? from each|one other|another, face|faces|faced|facing each|one other|another, opposite|facing > _"},
	{kMutual, "ends", "the? opposite|different ends, the two ends, either end, as far apart as it|they? is|could|can? possible|possibly|be to? be?"},
	{kMutual, "same sex", "of? the same sex|gender"},
	{kMutual, "opposite sex", "of? the? opposite|different sex|sexes|gender|genders"},
	{kMutual, "same", "the same person|one|man|woman|child, one and the same"},
}

// traitWords pick out some of the options of a scale. The superlatives are in adjectives.
var traitWords = []entry{
	{kTrait, "first", "first, foremost, at|in the very? front|head|start|beginning of the _, at the very? front, the very? front > END|.|COMMA|;, opening > _, opened|opens the _, kicked|kicks|led|leads off the? _?, went|goes first, led|leads the way|parade|procession|field|pack|line, opened|opens|began|begins|begin|started|starts|start > with|at"},
	{kTrait, "last", `last, final, dead last, at|in the very? back|rear of the _, at the very? back|rear, the very? back|rear > END|.|COMMA|;, bring|brought|brings up the rear, closing > _, closed|closes the _,
		rounded|rounds off the? _?, ended|ends|end|closed|closes|concluded|finished|finishes|finish > with|at,
		#th to|from the? last, #th last > END|.|COMMA|;|place|position|in|to|and|but|one, #th from the end|back`},
	{kTrait, "penultimate", "penultimate, next to last, last _? but one"},
	{kTrait, "first few", "first two|three|four|five|2|3|4|5"},
	{kTrait, "last few", "last|final two|three|four|five|2|3|4|5"},
	{kTrait, "top few", "top|upper two|three|four|five|2|3|4|5"},
	{kTrait, "bottom few", "bottom|lower two|three|four|five|2|3|4|5"},
	{kTrait, "first half", "first half"},
	{kTrait, "last half", "second|last|latter half"},
	{kTrait, "century", "#th century"},
	{kTrait, "decade", "# s, # 's > END|.|COMMA|;, teens|twenties|thirties|forties|fifties|sixties|seventies|eighties|nineties, teenager"},
	{kTrait, "winner", "winning|victorious > _, victory, victorious, triumphed, winner|winners|champion|champions|victor > END|.|COMMA|;|was|is|wore|had|did|and|_|'s|(, won|win|wins the race|contest|competition|tournament, won|win|wins > END|.|COMMA|;|but|and|or, won|win|wins the _ > END|.|COMMA|;|but|and|or"},
	{kTrait, "runner up", "runner|runners up"},
	{kTrait, "leftmost", `leftmost, left most, westernmost, westmost, far|extreme left, left hand? end, furthest|farthest to|on? the? left, #th _? from|on the? left,
		#th _? from the left hand? end, #th leftmost, on|at the left > END|.|COMMA|;|is|was|and|but|_, end on the left`},
	{kTrait, "rightmost", `rightmost, right most, easternmost, eastmost, far|extreme right, right hand? end, furthest|farthest to|on? the? right, #th _? from|on the? right,
		#th _? from the right hand? end, #th rightmost, on|at the right > END|.|COMMA|;|is|was|and|but|_, end on the right`},
	{kTrait, "top", "top, topmost, uppermost, top most, #th _? from the? top"},
	{kTrait, "bottom", "bottom, bottommost, ground > floor|level, #th _? from the? bottom"},
	{kTrait, "end", "end, ends, either end, one end, the two ends, two end, edge, edges, border, extremes, outermost, outer, outside > lane|lanes|seat|seats|position|positions, only|just one next? door? neighbor|neighbour, only a single neighbor|neighbour"},
	{kTrait, "end", "start|started|begin|began|open|opened or finish|finished|end|ended|close|closed > with|at"},
	{kTrait, "inner", "neither starts|started|begins|began|opens|opened nor finishes|finished|ends|ended|closes|closed > with|at"},
	{kTrait, "middle", "middle, center, centre, central, two middle|central|center|centre, middle two|three|four, inner"},
	{kTrait, "inner", "a? neighbor|neighbour|neighbors|neighbours|someone|somebody|people on both|either|each side|sides > END|.|COMMA|;|and|but, two next? door? neighbors|neighbours > END|.|COMMA|;"},
	{kTrait, "old-", "baby of the _"},
	{kTrait, "high+", "the high > score|bid|scorer|bidder|game|total|mark|round|number|price"},
	{kTrait, "high-", "the low > score|bid|scorer|bidder|game|total|mark|round|number|price"},
	{kTrait, "odd", "odd numbered|number?"},
	{kTrait, "even", "even numbered|number, even > _|END|.|COMMA|;"},
	{kTrait, "multiple", "a multiple of #, divisible by #"},
	{kTrait, "last digit", "ends|end|ending|ended in a|an? #, ends|end|ending|ended with a|an #"},
	{kTrait, "prime", "prime number|numbered, prime > END|.|COMMA|;"},
	{kTrait, "square", "square number, perfect square"},
	{kTrait, "on the half hour", "on the half hour"},
	{kTrait, "morning", "morning, forenoon"},
	{kTrait, "afternoon", "afternoon"},
	{kTrait, "evening", "evening"},
	{kTrait, "on the hour", "on the hour"},
	{kTrait, "weekend", "weekend"},
	{kTrait, "weekday", "weekday"},
}

// spellingWords speak of how options are written.
var spellingWords = []entry{
	{kTrait, "initial", "start|starts|begin|begins|started|began|starting|beginning with the? letter|initial? a|an? \"? ANY \"?"},
	{kTrait, "same initial", `start|starts|begin|begins|started|began|starting|beginning with the same letter|initial,
		have|has|had|share|shares|shared|with the same first? initial|letter|initials, alliterative, matching initials, share an initial,
		have|has|had|with the same first and last initial|initials, share|shares|shared|sharing his|her|its|their or? her? initial|initials`},
	{kTrait, "different initial", "start|starts|begin|begins|started|began|starting|beginning with different letters|initials, have|has|had different initials"},
	{kTrait, "letters", "# letters long?, # letter > name|surname|word|first|last"},
	{kTrait, "same length", "have|has|had|contain the same number of letters, the same length"},
	{kNoun, "both names", "first name? and last|family name|names, first name and surname, name and surname, first and second names"},
}

// elders say of a brother or sister which is older.
var elders = map[string]string{"older": "old+", "elder": "old+", "big": "old+", "younger": "old-", "little": "old-"}
