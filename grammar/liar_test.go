package grammar_test

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

const (
	isleRules  = "Brights always tell the truth and Slys always lie. You meet Ann, Bob and Cy.\n"
	weekRules  = "The Owl lies on Mondays and Tuesdays, and the Cat on Fridays. On other days they tell the truth.\n"
	boxesStory = "A gem is in one of three boxes. Only one inscription is true.\n"
	theftStory = "The suspects are Ann, Bob and Cy. Each is guilty or innocent. At least one of them is guilty.\n"
)

func readLiar(t *testing.T, text string) *model.Puzzle {
	t.Helper()
	p, err := grammar.Read(t.Context(), []byte(text))
	require.NoError(t, err)
	require.NoError(t, p.Validate())
	return p
}

// worlds lists the solutions, each as the initials of the last category's options.
func worlds(t *testing.T, p *model.Puzzle) []string {
	t.Helper()
	require.Empty(t, p.Unread())
	result, err := solver.Solve(t.Context(), p, solver.Options{Limit: 100})
	require.NoError(t, err)
	var found []string
	for _, table := range result.Solutions {
		var world string
		for _, row := range table {
			if category := p.Categories[1]; category.Kind == model.Variable {
				world = category.Options[row[1]].Label[:3]
			} else {
				world += strings.ToUpper(category.Options[row[1]].Label[:1])
			}
		}
		found = append(found, world)
	}
	return found
}

func TestLiarClaims(t *testing.T) {
	for _, test := range []struct{ text, worlds string }{
		{isleRules + "Ann: We are all Slys.", "SBB SBS SSB"},
		{isleRules + "Ann: I am a Sly or Bob is a Bright.", "BBB BBS"},
		{isleRules + "Ann: Exactly one of us is a Bright.", "BSS SBB SSS"},
		{isleRules + "Ann: Bob and Cy are not both Slys.", "BBB BBS BSB SSS"},
		{isleRules + "Ann: Bob and Cy are both not Slys.", "BBB SBS SSB SSS"},
		{isleRules + "Ann: Either Bob or Cy is a Sly, but not both.", "BBS BSB SBB SSS"},
		{isleRules + "Ann: Bob would say that Cy is a Sly.", "BBS BSB SBB SSS"},
		{isleRules + "Ann: Bob would say that I am a Bright, and Cy is a Sly.", "BBS SBB SBS SSB"},
		{isleRules + "Ann says that she is the same kind as Bob.", "BBB BBS SBB SBS"},
		{isleRules + "Ann: I am a Sly. Bob is a Sly.", ""},
		{isleRules + "Ann: All but one of us are Slys.", "BSS SBB SSS"},
		{isleRules + "Ann: Bob is a Sly.\nBob: So is Cy.", "BSB SBS"},
		{isleRules + "Ann: Bob is not a Sly.\nBob: Neither is Cy.", "BBB SSS"},
		{"Monks never lie and thieves always lie.\nAnn: We are both thieves.\nBob: Ann is a thief.", "TM"},
		{isleRules + "Ann: Bob is a Sly.\nBob: No, I'm not!", "BSB BSS SBB SBS"},
		{isleRules + "Ann: My brother Bob is the honest one.", "BBB BBS SSB SSS"},
		{"Two elves sat there: a Bright, who never lies, and a Sly, who always lies.\nAnn: I am a Bright.\nBob: I am not a Sly.", "BS SB"},
		{"Two elves sat there, each one of these: a Bright, who never lies, or a Sly, who always lies.\nAnn: I am a Bright.\nBob: I am not a Sly.", "BB BS SB SS"},
		{"Only one of them lies.\nAnn: It was Bob.\nBob: I never touched it.\nCy: Not I!\nWho knocked over the jug?", "GII IGI"},
		{"The thief lied, and the other two told the truth.\nAnn: Bob did it.\nBob: Cy is innocent.\nCy: Ann did it.\nWho stole the pie?", "GII"},
		{weekRules + "Owl: Tomorrow is one of my lying days.\nCat: How odd! Today is not one of mine.", "Tue Sun"},
		{weekRules + "Owl: Tomorrow is not one of my lying days.", "Mon Wed Thu Fri Sat"},
		{"Just one of them did not do it. All of them lie.\nAnn: Bob is innocent.\nBob: Cy is innocent.\nCy: Ann is guilty.", "IGG"},
		{"Imps always lie, and elves never do.\nAnn: We are both imps.\nBob: I am an elf.", "IE"},
		{weekRules + "Owl: I lied yesterday.", "Mon Wed"},
		{weekRules + "Cat: The day after tomorrow is Monday.", "Fri Sat"},
		{weekRules + "Cat: The Owl will lie in three days.", "Sat"},
		{boxesStory + "Box 1: The gem is here.\nBox 2: The gem is not here.\nBox 3: Box 1 is empty.", "EGE"},
		{theftStory + "Ann never works alone. Bob never works with Ann. Cy never works without Ann.", "GIG IGI"},
	} {
		t.Run(test.text[strings.IndexByte(test.text, '\n')+1:], func(t *testing.T) {
			assert.ElementsMatch(t, strings.Fields(test.worlds), worlds(t, readLiar(t, test.text)))
		})
	}
}

func TestLiarRefusals(t *testing.T) {
	for _, test := range []struct{ text, words string }{
		{isleRules + "Ann: Bob is a Sly and it is raining.", "raining"},
		{isleRules + "Ann: Bob is usually a Sly.", "usually"},
		{isleRules + "Ann: He is a Sly.", "He"},
		{isleRules + "Ann: Bob and Cy are a Bright and a Sly.", "and"},
		{isleRules + "There are more Brights than Slys.\nAnn: Bob is a Sly.", "more"},
		{isleRules + "Ann hinted that Cy is a Sly.\nBob: Ann is a Sly.", "hinted"},
		{isleRules + `Ann, a Sly, said, "Bob is a Sly."`, "Sly"},
		{"Brights usually tell the truth and Slys always lie.\nAnn: Bob is a Sly.\nBob: I am a Bright.", "usually"},
		{"Knights tell the truth and knaves lie. You meet five people.\nAnn: We are all knaves.\nBob: Ann is a knave.", "people"},
		{weekRules + "Hare: I lied yesterday.", "Owl"},
		{"A gem is in one of two boxes. Some inscriptions may be false.\nBox 1: The gem is here.\nBox 2: Box 1 is empty.", "gem"},
		{isleRules + "Ann: Bob is a Sly.\nCy agreed with Ann.", "agreed"},
		{isleRules + `Ann and Bob both said, "Cy is a Sly."`, "Bob"},
		{isleRules + "Slys outnumber Brights.\nAnn: Bob is a Sly.", "outnumber"},
		{weekRules + "Owl: I lied yesterday.\nThe next day the Cat said, \"It is Monday.\"", "The"},
		{boxesStory + "The gem is not in the largest box.\nBox 1: The gem is here.\nBox 2: Box 1 is empty.", "largest"},
		{theftStory + "Bob cannot drive.", "drive"},
		{"Ann: Bob did it.\nBob: I did it.\nThey all lied, except one. Who stole the cake?", "except"},
		{isleRules + "Ann: Bob is a Sly or Cy is a Sly.\nBob: So am I.", "So am"},
		{isleRules + "Ann: Cy is a Sly.\nBob: I am not.", "not"},
		{isleRules + "They are all Slys but one.\nAnn: Bob is a Sly.", "but"},
		{boxesStory + "The king, who always lies, said that the gem is in box 1.\nBox 1: The gem is here.\nBox 2: Box 1 is empty.", "king"},
	} {
		t.Run(test.text[strings.IndexByte(test.text, '\n')+1:], func(t *testing.T) {
			var refused []string
			for _, problem := range readLiar(t, test.text).Unread() {
				refused = append(refused, problem.Text)
			}
			assert.Contains(t, strings.Join(refused, "|"), test.words)
		})
	}
}

func TestLiarFamilies(t *testing.T) {
	for family, text := range map[string]string{
		"knights":      isleRules + "Ann: Bob is a Sly.",
		"lion-unicorn": weekRules + "Owl: It is Monday.",
		"caskets":      boxesStory + "Box 1: The gem is here.\nBox 2: The gem is here.",
		"craig":        theftStory + "Ann is innocent.",
		"tigers":       "Each room has a cake or a wolf. Both signs are false.\nRoom 1: This room has a wolf.\nRoom 2: Both rooms have cakes.",
		"dreams":       "Ann thinks: I am diurnal. Bob is awake.\nBob thinks: I am asleep.",
		"liars":        "Only one of them tells the truth.\nAnn: Bob did it.\nBob: I did it.\nWho stole the cake?",
		"grid":         "Names: Ann, Bob\nTowns: Rye, Looe\n\nAll the clues are true.\n1. Ann's home lies in Rye.",
	} {
		assert.Equal(t, family, readLiar(t, text).Family, text)
	}
}

func TestWorksheetIsNoLiarPuzzle(t *testing.T) {
	for _, heading := range []string{"Directions", "Reminder"} {
		p := readLiar(t, heading+": Two friends moved house. Cross out each box that cannot be true.\n\nNames: Ann, Bob\nTowns: Rye, Looe\n\n1. Ann lives in Rye.")
		assert.Equal(t, "grid", p.Family, heading)
	}
}

func TestLiarUsualRulesAreListed(t *testing.T) {
	p := readLiar(t, "Ann: Bob and I are knaves.\nBob: Ann is a knave.")
	assert.Len(t, worlds(t, p), 1)
	require.Len(t, p.Assumptions, 1)
	assert.Contains(t, p.Assumptions[0], "Knights always tell the truth")
	assert.Empty(t, readLiar(t, isleRules+"Ann: Bob is a Sly.").Assumptions)
}

func TestLiarStatementKeepsItsParts(t *testing.T) {
	p := readLiar(t, isleRules+`"Bob is a Sly," said Ann.`)
	require.Len(t, p.Clues, 1)
	ann, bob := model.Ref{Option: 0}, model.Ref{Option: 1}
	bright, sly := model.Ref{Category: 1}, model.Ref{Category: 1, Option: 1}
	assert.Equal(t, &model.Statement{Speaker: "Ann", Claim: model.Is(bob, sly), Truthful: model.Is(ann, bright), Lying: model.Is(ann, sly)}, p.Clues[0].Statement)
	assert.Equal(t, "Ann: Bob is a Sly", p.Clues[0].Text)
	assert.Len(t, p.Clues[0].Mentions, 2)
	assert.Equal(t, "Ann: I lie, and so does Cy.", readLiar(t, isleRules+`"I lie," said Ann, "and so does Cy."`).Clues[0].Text)
}

// TestLiarDamagedTexts drops each word in turn, and cuts the text short at each. Reading must give a valid puzzle.
func TestLiarDamagedTexts(t *testing.T) {
	for _, text := range []string{
		isleRules + `"If Bob is a Sly, then so is Cy," said Ann. Bob said that she would say that he lies. Is Cy a Sly?`,
		weekRules + "Owl: Yesterday was one of my lying days.\nWhat day is it?",
		boxesStory + "The red box reads: \"The sign on the blue box is false.\"\nBlue box: The gem is here.\nWhich box holds the gem?",
		"In Rye some always tell the truth and the rest always lie.\nAnn says, \"Bob and I are both liars.\" Bob says, \"Ann feast is lying.\"\nWho lies?",
		theftStory + "Ann always works with Bob. Who is guilty?",
		"Ann, Bob and Cy each made one true and one false statement.\nAnn: I was first. Bob was last.\nBob: I was third, and Ann's first statement is false.\nWho was first?",
	} {
		words := strings.Split(text, " ")
		for i := range words {
			readLiar(t, strings.Join(words[:i+1], " "))
			readLiar(t, strings.Join(words[i:], " "))
			readLiar(t, strings.Join(words[:i], " ")+" "+strings.Join(words[i+1:], " "))
		}
	}
}

// TestLiarLogicWordsAreNeverIgnored puts a negative or an unknown comparative after each auxiliary verb in each statement of the corpus.
func TestLiarLogicWordsAreNeverIgnored(t *testing.T) {
	file, err := os.ReadFile("../corpus/puzzles/liars.jsonl")
	require.NoError(t, err)
	verb, tried := regexp.MustCompile(`\b(am|is|are|was|were|will|would|did|has) `), 0
	for line := range bytes.Lines(file) {
		var puzzle struct{ Text string }
		require.NoError(t, json.Unmarshal(line, &puzzle))
		before := readLiar(t, puzzle.Text)
		for i, clue := range before.Clues {
			if clue.Statement == nil || clue.Statement.Claim.IsTrue() || clue.Statement.Claim.IsFalse() {
				continue
			}
			for _, match := range verb.FindAllStringIndex(before.Text[clue.Span.Start:clue.Span.End], -1) {
				tried++
				at, words := clue.Span.Start+match[1], []string{"not ", "never ", "glumpier than "}[tried%3]
				after := readLiar(t, before.Text[:at]+words+before.Text[at:])
				if len(after.Unread()) == 0 && len(after.Clues) == len(before.Clues) {
					assert.NotEqual(t, before.Say(clue.Statement.Claim), after.Say(after.Clues[i].Statement.Claim), after.Clues[i].Text)
				}
			}
		}
	}
	assert.Greater(t, tried, 100)
}
