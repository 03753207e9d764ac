package generate

import (
	"embed"
	"encoding/json"
	"io/fs"
	"strings"
	"sync"
)

//go:embed themes/*.json
var themeFiles embed.FS

// theme is the story and the words of a grid. In its strings, % stands for a label or a number.
type theme struct {
	Title string
	// Story opens the puzzle: "% neighbours ran a cake stall."
	Story string
	// Person and People are what the entities are: "baker", "bakers".
	Person, People string
	// Present says that the story is in the present tense.
	Present bool
	Traits  []trait
	Scale   scale
}

// trait is a category and the ways to speak of its options.
type trait struct {
	Heading string
	Options []string
	// Does, DoesNot and Object make predicates: "wore", "didn't wear", "the % apron".
	Does, DoesNot, Object string
	// Called holds ways to name an entity besides "the baker who wore the red apron".
	Called []string
}

// scale is a trait whose options rise in equal steps.
type scale struct {
	trait
	// Places says that the options are places, and so start from the first.
	Places bool
	// Note is a sentence for the story, if the order needs explaining.
	Note string
	// More and Less compare: "charged more than". MoreBy and LessBy take one of Gaps: "charged % more than".
	More, Less, MoreBy, LessBy string
	// Gaps are one step, two steps and so on, in words.
	Gaps []string
	// Beside and NotBeside, for a row, are "lives next to" and its denial.
	Beside, NotBeside string
}

// Themes lists the names of the themes of grids.
func Themes() []string {
	files, _ := fs.ReadDir(themeFiles, "themes") // The folder is embedded.
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = strings.TrimSuffix(file.Name(), ".json")
	}
	return names
}

var themes = sync.OnceValues(func() (map[string]*theme, error) {
	byName := map[string]*theme{}
	for _, name := range Themes() {
		data, err := themeFiles.ReadFile("themes/" + name + ".json")
		if err != nil {
			return nil, err
		}
		byName[name] = new(theme)
		if err := json.Unmarshal(data, byName[name]); err != nil {
			return nil, err
		}
	}
	return byName, nil
})

func fill(template, words string) string { return strings.Replace(template, "%", words, 1) }

// names is the first category of every grid.
func (t *theme) names() trait {
	names := trait{Heading: capital(t.People), Options: firstNames, Does: "was", DoesNot: "wasn't", Object: "%"}
	if t.Present {
		names.Does, names.DoesNot = "is", "isn't"
	}
	return names
}
