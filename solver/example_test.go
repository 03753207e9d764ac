package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/solver"
)

// Two calls take a text to its answer. The solver leaves out any clue that was not read, so check for those first.
func ExampleSolve() {
	ctx := context.Background()
	p, err := grammar.Read(ctx, []byte(`
people: Ann, Bob, Cy
pets: cat, dog, fish

1. Neither Ann nor Bob has the fish.
2. Ann doesn't have the dog.

Who has the dog?`))
	if err != nil {
		log.Fatal(err)
	}
	if unread := p.Unread(); len(unread) > 0 {
		log.Fatal(unread[0].Message)
	}
	result, err := solver.Solve(ctx, p, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status)
	for _, row := range result.Solutions[0] {
		fmt.Println(p.Categories[0].Options[row[0]].Label, p.Categories[1].Options[row[1]].Label)
	}
	fmt.Println(p.Questions[0].Text, result.Answers[0].Text)
	// Output:
	// solved
	// Ann cat
	// Bob dog
	// Cy fish
	// Who has the dog? Bob
}
