package corpus_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nlsolve/nlsolve/corpus"
)

func ExampleMeasure() {
	run, err := corpus.Measure(context.Background(), corpus.Options{Paths: []string{"puzzles/birthdays.txt"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d of %d clues read; %.0f%% right\n", run.CluesRead, run.CluesMet, run.Total.Percent())
	// Output: 4 of 4 clues read; 100% right
}
