package solver

// level orders the grades.
type level int

const (
	easy level = iota
	medium
	hard
	expert
)

var grades = [...]Grade{easy: Easy, medium: Medium, hard: Hard, expert: Expert}

// techniqueID is a place in the table of techniques.
type techniqueID int

// The techniques, in the order in which they are tried.
const (
	directFact techniqueID = iota
	lastBlank
	transposition
	truthOrLie
	crossElimination
	eitherOr
	pseudoTruePair
	bounds
	offset
	eitherWay
	crowding
	suppose
	bySearch
	// given is not a technique, but a mark that the user brought or that is supposed.
	given
)

// technique is one way of reasoning. It only has to cross out cells: the
// premises of each mark are found afterwards, by seeing which of the marks
// that it reads it cannot do without.
type technique struct {
	name  Technique
	level level
	// sites offers the places where the technique may find something.
	sites func(s *sheet, try func(site) bool)
	// reads lists the lines on which the outcome at a site depends.
	reads func(s *sheet, at site) []line
	// infer crosses out what follows at a site. Given more marks, it must find no less.
	infer func(s *sheet, g *grid, at site)
	// tell puts a deduction into words.
	tell func(t *teller, d *deduction) words
}

// techniques is filled by init, as its functions refer back to it.
var techniques [given + 1]technique

func init() {
	techniques = [...]technique{
		directFact:       {DirectFact, easy, partSites(directFact), partLines, enforcePart, tellClue},
		lastBlank:        {LastBlank, easy, lastBlankSites, ownLine, inferNothing, tellLastBlank},
		transposition:    {Transposition, easy, transpositionSites, bothLines, inferTransposition, tellTransposition},
		truthOrLie:       {TruthOrLie, easy, statementSites, partLines, inferStatement, tellStatement},
		crossElimination: {CrossElimination, medium, crossSites, bothLines, inferCross, tellCross},
		eitherOr:         {EitherOr, medium, partSites(eitherOr), partLines, enforcePart, tellClue},
		pseudoTruePair:   {PseudoTruePair, hard, groupSites, groupLines, inferGroup, tellGroup},
		bounds:           {Bounds, medium, partSites(bounds), partLines, enforcePart, tellScale},
		offset:           {Offset, medium, partSites(offset), partLines, enforcePart, tellScale},
		eitherWay:        {EitherOr, hard, caseSites, caseLines, inferCases, tellCases},
		crowding:         {Offset, hard, crowdingSites, crowdingLines, inferCrowding, tellCrowding},
		suppose:          {name: Suppose, level: expert, tell: tellSuppose},
		bySearch:         {name: Search, level: expert, tell: tellSearch},
		given:            {},
	}
}

// site is a place to apply a technique. Each technique uses the fields that it needs.
type site struct {
	technique techniqueID
	// part is one more than an index into the sheet's parts, so that zero is no clue.
	part int
	// x and y are options.
	x, y     int
	category int
	// group is a set of options of x's category, and taken one of options in category.
	group, taken set
	inference    inference
}

func (at site) infer(s *sheet, g *grid) { techniques[at.technique].infer(s, g, at) }

func (at site) reads(s *sheet) []line { return techniques[at.technique].reads(s, at) }
