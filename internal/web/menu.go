package web

import (
	"cmp"
	"context"
	"embed"
	"math/rand/v2"

	"github.com/nlsolve/nlsolve/internal/export"
	"github.com/nlsolve/nlsolve/internal/generate"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/solver"
)

//go:embed examples
var exampleFiles embed.FS

// example is a file in examples/, or else a puzzle that is generated.
type example struct {
	Title   string `json:"title"`
	About   string `json:"about"`
	Text    string `json:"text"`
	file    string
	family  string
	options generate.Options
}

var examples = [...]example{
	{Title: "The Harbour Regatta", About: "A small grid, and a good place to start.", file: "regatta.txt"},
	{Title: "Quince Lane", About: "No lists: the options are found in the clues.", file: "lane.txt"},
	{Title: "A large grid", About: "Five lists of seven, for a long evening.", family: "grid", options: generate.Options{Seed: 1, Size: 7, Categories: 5}},
	{Title: "The Lion and the Unicorn", About: "Each lies on some days. What day is it?", family: "lion-unicorn", options: generate.Options{Seed: 1}},
	{Title: "Knights and knaves", About: "Knights tell the truth, and knaves lie.", family: "knights", options: generate.Options{Seed: 1}},
	{Title: "The caskets", About: "Not every inscription is true.", family: "caskets", options: generate.Options{Seed: 1}},
}

func (e example) text(ctx context.Context) (string, error) {
	if e.file != "" {
		data, err := exampleFiles.ReadFile("examples/" + e.file)
		return string(data), err
	}
	made, err := generate.Generate(ctx, e.family, e.options)
	if err != nil {
		return "", err
	}
	return made.Text, nil
}

// offers is all that the page puts in its menus.
type offers struct {
	Version  int            `json:"version"`
	Examples []example      `json:"examples"`
	Families []family       `json:"families"`
	Themes   []string       `json:"themes"`
	Grades   []solver.Grade `json:"grades"`
	Formats  []format       `json:"formats"`
}

type family struct {
	Name       string `json:"name"`
	Title      string `json:"title"`
	About      string `json:"about"`
	Size       bounds `json:"size,omitzero"`
	Categories bounds `json:"categories,omitzero"`
	Themed     bool   `json:"themed"`
}

type bounds struct {
	Least int `json:"least"`
	Usual int `json:"usual"`
	Most  int `json:"most"`
}

type format struct {
	Name     string `json:"name"`
	About    string `json:"about"`
	Solvable bool   `json:"solvable"`
}

func menu(ctx context.Context, _ []byte) (any, error) {
	o := offers{Version: report.Version, Themes: generate.Themes(), Grades: generate.Grades}
	for _, e := range examples {
		var err error
		if e.Text, err = e.text(ctx); err != nil {
			return nil, err
		}
		o.Examples = append(o.Examples, e)
	}
	titles := map[string]string{
		"grid": "Logic grid", "lion-unicorn": "Lion and Unicorn", "knights": "Knights and knaves", "caskets": "Caskets",
		"craig": "Inspector Craig", "tigers": "Tiger or treasure", "dreams": "Isle of Dreams",
	}
	for _, f := range generate.Families {
		o.Families = append(o.Families, family{f.Name, cmp.Or(titles[f.Name], f.Name), f.About, bounds(f.Size), bounds(f.Categories), f.Themed})
	}
	for _, f := range export.Formats {
		o.Formats = append(o.Formats, format{f.Name, f.About, f.Solvable})
	}
	return o, nil
}

// wishes is the body of a call to generate.
type wishes struct {
	Family     string       `json:"family"`
	Seed       *uint64      `json:"seed"`
	Size       int          `json:"size"`
	Categories int          `json:"categories"`
	Theme      string       `json:"theme"`
	Grade      solver.Grade `json:"grade"`
}

func newPuzzle(ctx context.Context, w wishes) (any, error) {
	seed := cmp.Or(w.Seed, new(rand.Uint64N(1e9)))
	return generate.Generate(ctx, w.Family, generate.Options{Seed: *seed, Size: w.Size, Categories: w.Categories, Theme: w.Theme, Grade: w.Grade})
}
