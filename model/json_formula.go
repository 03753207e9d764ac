package model

import (
	"bytes"
	"encoding/json"
	"slices"
	"sync"

	"github.com/nlsolve/nlsolve/internal/jsonwrite"
)

var spareWriters = sync.Pool{New: func() any { return new(jsonwrite.Writer) }}

// MarshalFormula writes one formula of the puzzle as MarshalJSON does.
func (p *Puzzle) MarshalFormula(f Formula) (json.RawMessage, error) {
	w := spareWriters.Get().(*jsonwrite.Writer)
	defer spareWriters.Put(w)
	w.Bytes, w.Err = w.Bytes[:0], nil
	if p.marshalFormula(w, f); w.Err != nil {
		return nil, w.Err
	}
	return bytes.Clone(w.Bytes), nil
}

func (p *Puzzle) marshalFormula(w *jsonwrite.Writer, f Formula) {
	w.Begin().Key("op").String(string(f.Op))
	switch f.Op {
	case OpFact:
		p.marshalEntity(w, f.Fact.Entity)
		p.marshalRef(w.Key("attribute"), f.Fact.Attribute)
		w.Key("value").Bool(f.Fact.Value)
	case OpCompare:
		w.Text("relation", string(f.Relation))
		jsonwrite.Some(w, "terms", f.Terms, p.marshalTerm)
	case OpCount:
		w.Key("min").Int(f.Min)
		w.Key("max").Int(f.Max)
		fallthrough
	default:
		jsonwrite.List(w.Key("args"), f.Args, p.marshalFormula)
	}
	w.End()
}

func (p *Puzzle) marshalTerm(w *jsonwrite.Writer, t Term) {
	w.Begin().Key("op").String(string(t.Op))
	switch t.Op {
	case TermNumber:
		w.Key("number").Float(t.Number)
	case TermValue, TermRank:
		p.marshalEntity(w, t.Entity)
		p.marshalCategory(w, t.Category)
	default:
		jsonwrite.Some(w, "args", t.Args, p.marshalTerm)
	}
	w.End()
}

func (p *Puzzle) marshalEntity(w *jsonwrite.Writer, entity Ref) {
	if entity != Whole {
		p.marshalRef(w.Key("entity"), entity)
	}
}

// marshalCategory gives a category's name, or its number if another has that name too.
func (p *Puzzle) marshalCategory(w *jsonwrite.Writer, category int) {
	if name := p.Categories[category].Name; len(p.categoriesNamed(name)) == 1 {
		w.Key("category").String(name)
	} else {
		w.Key("category").Int(category + 1)
	}
}

// marshalRef gives an option's label, with its category if that is needed, or else its number.
func (p *Puzzle) marshalRef(w *jsonwrite.Writer, r Ref) {
	if r == Whole {
		w.StringOrNull(nil)
		return
	}
	label := p.Option(r).Label
	found := p.labelled(label)
	if len(found) == 1 {
		w.String(label)
		return
	}
	p.marshalCategory(w.Begin(), r.Category)
	if len(within(found, r.Category)) == 1 {
		w.Key("option").String(label)
	} else {
		w.Key("option").Int(r.Option + 1)
	}
	w.End()
}

func (p *Puzzle) categoriesNamed(name string) []int {
	found := make([]int, 0, 2)
	for i := range p.Categories {
		if p.Categories[i].Name == name {
			found = append(found, i)
		}
	}
	return found
}

// labelled finds the options that have exactly this label.
func (p *Puzzle) labelled(label string) []Ref {
	found := make([]Ref, 0, 2)
	for c := range p.Categories {
		options := p.Categories[c].Options
		for o := range options {
			if other := options[o].Label; len(other) == len(label) && label != "" && other[0] == label[0] && other == label {
				found = append(found, Ref{c, o})
			}
		}
	}
	return found
}

func within(refs []Ref, category int) []Ref {
	return slices.DeleteFunc(refs, func(r Ref) bool { return r.Category != category })
}
