package nlp_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

func ExampleLayout() {
	doc, err := nlp.Layout(context.Background(), []byte("people: Ann, Bob\npets: cat, dog\n\na) Ann has\n   the cat.\nb) Bob hasn't.\n\nWho has the dog?"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(doc.Lists), "lists")
	fmt.Println(doc.Clues[0].Label, doc.Clues[0].Text)
	fmt.Println(doc.Questions[0].Text)
	// Output:
	// 2 lists
	// a Ann has the cat.
	// Who has the dog?
}

func ExampleTokenize() {
	text := "Zoë's cat won't."
	for _, token := range nlp.Tokenize(text, model.Span{End: len(text)}) {
		fmt.Printf("[%s]", token.Word)
	}
	// Output: [zoe]['s][cat][will][not][.]
}
