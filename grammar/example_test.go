package grammar_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nlsolve/nlsolve/grammar"
)

// A clue that cannot be read is no error: it comes back with its problem.
func ExampleRead() {
	p, err := grammar.Read(context.Background(), []byte(`
people: Ann, Bob, Cy
pets: cat, dog, fish

1. Neither Ann nor Bob has the fish.
2. Ann sat catty-corner to Cy.`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Say(p.Clues[0].Formula))
	for _, problem := range p.Unread() {
		fmt.Printf("%d:%d: %s\n", problem.Line, problem.Column, problem.Message)
	}
	// Output:
	// Ann is not fish. Bob is not fish.
	// 6:12: cannot read "catty-corner to"
}
