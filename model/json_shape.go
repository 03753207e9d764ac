package model

import "encoding/json"

// The types of this file are a puzzle as JSON spells it. docs/puzzle.schema.json
// describes the same shapes, and a test keeps the two in step.
//
// A field of type any refers to something by name where the name is enough, and
// otherwise by its number, counted from 1:
//
//   - a category is "shoes" or 2;
//   - an option is "red", or {"category": "shoes", "option": "red"}, or {"category": 2, "option": 4};
//   - the entity of a variable is null.

// jsonVersion is the version of puzzle JSON that is written, and the newest that is read.
const jsonVersion = 1

// maxJSONBytes is far above MaxTextBytes, because a formula is much longer than its words.
const maxJSONBytes = 64 * MaxTextBytes

type puzzleJSON struct {
	Version     int            `json:"version"`
	Title       string         `json:"title,omitempty"`
	Family      string         `json:"family"`
	Categories  []categoryJSON `json:"categories"`
	Clues       []clueJSON     `json:"clues"`
	Questions   []questionJSON `json:"questions"`
	AsksOnly    bool           `json:"asks_only,omitempty"`
	SizeGuessed bool           `json:"size_guessed,omitempty"`
	Assumptions []string       `json:"assumptions"`
	Doubts      []doubtJSON    `json:"doubts,omitempty"`
	PassedOver  []spanJSON     `json:"passed_over,omitempty"`
	Problems    []problemJSON  `json:"problems,omitempty"`
	Text        string         `json:"text,omitempty"`
}

type categoryJSON struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// Options holds null for an unnamed option.
	Options  []*string `json:"options"`
	Values   []float64 `json:"values,omitempty"`
	Ordered  bool      `json:"ordered,omitempty"`
	Unit     string    `json:"unit,omitempty"`
	Cyclic   bool      `json:"cyclic,omitempty"`
	Position bool      `json:"position,omitempty"`
	Hidden   bool      `json:"hidden,omitempty"`
	Guessed  bool      `json:"guessed,omitempty"`
}

type clueJSON struct {
	Label *string  `json:"label"`
	Text  string   `json:"text"`
	Span  spanJSON `json:"span,omitzero"`
	// Reading is for people, and is not read back.
	Reading       string         `json:"reading,omitempty"`
	Facts         []factJSON     `json:"facts"`
	Formula       *formulaJSON   `json:"formula"`
	Statement     *statementJSON `json:"statement,omitempty"`
	Problem       *problemJSON   `json:"problem,omitempty"`
	Mentions      []mentionJSON  `json:"mentions,omitempty"`
	Constructions []string       `json:"constructions,omitempty"`
}

type spanJSON struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

type factJSON struct {
	Entity    any   `json:"entity"`
	Attribute any   `json:"attribute"`
	Value     *bool `json:"value"`
}

type formulaJSON struct {
	Op        Op            `json:"op"`
	Entity    any           `json:"entity,omitempty"`
	Attribute any           `json:"attribute,omitempty"`
	Value     *bool         `json:"value,omitempty"`
	Min       *int          `json:"min,omitempty"`
	Max       *int          `json:"max,omitempty"`
	Args      []formulaJSON `json:"args,omitzero"`
	Relation  Relation      `json:"relation,omitempty"`
	Terms     []termJSON    `json:"terms,omitempty"`
	// written is the whole formula on its way out. The other fields are for reading.
	written json.RawMessage
}

func (f formulaJSON) MarshalJSON() ([]byte, error) { return f.written, nil }

type termJSON struct {
	Op       TermOp     `json:"op"`
	Number   *float64   `json:"number,omitempty"`
	Entity   any        `json:"entity,omitempty"`
	Category any        `json:"category,omitempty"`
	Args     []termJSON `json:"args,omitempty"`
}

type statementJSON struct {
	Speaker  string      `json:"speaker"`
	Claim    formulaJSON `json:"claim"`
	Truthful formulaJSON `json:"truthful"`
	Lying    formulaJSON `json:"lying"`
}

type mentionJSON struct {
	Span   spanJSON `json:"span"`
	Option any      `json:"option"`
}

type questionJSON struct {
	Text    string       `json:"text"`
	Span    spanJSON     `json:"span,omitzero"`
	Choices []choiceJSON `json:"choices,omitempty"`
	Many    bool         `json:"many,omitempty"`
	Table   bool         `json:"table,omitempty"`
}

type choiceJSON struct {
	Reply string      `json:"reply"`
	When  formulaJSON `json:"when"`
}

type doubtJSON struct {
	Words string   `json:"words"`
	Clues []string `json:"clues,omitempty"`
	Taken string   `json:"taken"`
	Rival string   `json:"rival"`
	Open  bool     `json:"open,omitempty"`
	Clash []string `json:"clash,omitempty"`
}

type problemJSON struct {
	Span       spanJSON `json:"span"`
	Line       int      `json:"line"`
	Column     int      `json:"column"`
	Text       string   `json:"text"`
	Message    string   `json:"message"`
	Suggestion string   `json:"suggestion,omitempty"`
}
