package prompt

import (
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
)

func TestAPasteSurvivesBeingSplitAnywhere(t *testing.T) {
	var events []event
	for next := range listen(iotest.OneByteReader(strings.NewReader("a" + pasteStart + "one\r\x03two" + pasteEnd + "\x03"))) {
		events = append(events, next)
	}
	assert.Equal(t, []event{{data: []byte("a")}, {data: []byte("one\r\x03two"), paste: true}, {interrupted: true}}, events)
}
