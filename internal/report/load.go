package report

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/internal/jsonl"
	"github.com/nlsolve/nlsolve/model"
)

// maxJSONBytes is the limit that model puts on puzzle JSON.
const maxJSONBytes = 64 * model.MaxTextBytes

// Load reads a puzzle from English text, or from the JSON that convert writes.
func Load(ctx context.Context, data []byte) (*model.Puzzle, error) {
	if !IsJSON(data) {
		return grammar.Read(ctx, data)
	}
	data = unwrapped(jsonl.Text(data))
	p := new(model.Puzzle)
	if err := p.UnmarshalJSON(data); err != nil {
		if isBatch(data) {
			return nil, errors.New(`this is JSON Lines with a "text" on each line: use "nlsolve solve --batch" or "nlsolve coverage"`)
		}
		return nil, err
	}
	return p, nil
}

// IsJSON tells puzzle JSON from English. It looks for `{"` at the start, whatever the encoding and spacing.
func IsJSON(data []byte) bool {
	const filler = " \t\r\n\x00"
	for _, mark := range []string{"\ufeff", "\xff\xfe", "\xfe\xff"} {
		data = bytes.TrimPrefix(data, []byte(mark))
	}
	rest, ok := bytes.CutPrefix(bytes.TrimLeft(unwrapped(data), filler), []byte("{"))
	rest = bytes.TrimLeft(rest, filler)
	return ok && len(rest) > 0 && (rest[0] == '"' || rest[0] == '}')
}

// unwrapped empties the comment lines and the Markdown fence around some JSON, and keeps its line numbers.
func unwrapped(data []byte) []byte {
	const fence = "```"
	rest, lines := data, 0
	for line := range bytes.Lines(data) {
		if text := bytes.TrimSpace(line); len(text) > 0 && !bytes.HasPrefix(text, []byte(fence)) && !bytes.HasPrefix(text, []byte("//")) {
			break
		}
		rest, lines = rest[len(line):], lines+1
	}
	if lines == 0 {
		return data
	}
	return append(bytes.Repeat([]byte("\n"), lines), bytes.TrimSuffix(bytes.TrimRight(rest, " \t\r\n"), []byte(fence))...)
}

func isBatch(data []byte) bool {
	for line := range jsonl.Lines(bytes.NewReader(data)) {
		var fields struct {
			Version *int
			Text    *string
		}
		return line.Decode(&fields) == nil && fields.Version == nil && fields.Text != nil
	}
	return false
}

// Open opens a file for reading, with errors that name the path once and refuse a folder.
func Open(path string) (*os.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, FileError(path, err)
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		file.Close()
		return nil, fmt.Errorf("%s: this is a folder, not a file", path)
	}
	return file, nil
}

// FileError words an error as "path: cause", without the name of the system call.
func FileError(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// ReadAll reads a puzzle's bytes, and stops with a *model.LimitError as soon as there are too many.
func ReadAll(r io.Reader) ([]byte, error) {
	limit := &model.LimitError{What: "bytes of text", Limit: model.MaxTextBytes}
	data, err := io.ReadAll(io.LimitReader(r, int64(limit.Limit)+1))
	if err == nil && len(data) > limit.Limit && IsJSON(data) {
		limit = &model.LimitError{What: "bytes of JSON", Limit: maxJSONBytes}
		data, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(data), r), int64(limit.Limit)+1))
	}
	if err == nil && len(data) > limit.Limit {
		return nil, limit
	}
	return data, err
}

// ReadFile is Open and ReadAll together.
func ReadFile(path string) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := ReadAll(file)
	if err != nil {
		return nil, FileError(path, err)
	}
	return data, nil
}

// Budget is the time allowed for one puzzle, with zero for no limit. It is a flag's value.
type Budget time.Duration

// DefaultBudget is far more than any puzzle meant for people needs.
const DefaultBudget = Budget(10 * time.Second)

// Start starts the clock.
func (b Budget) Start(ctx context.Context) (context.Context, context.CancelFunc) {
	if b == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, time.Duration(b))
}

// less is what is left after some time. A budget that is used up does not become 0, which is no limit.
func (b Budget) less(spent time.Duration) Budget {
	if b == 0 {
		return 0
	}
	return max(b-Budget(spent), 1)
}

// Set takes a time with its unit, or a bare number of seconds.
func (b *Budget) Set(text string) error {
	limit, err := time.ParseDuration(text)
	if err != nil {
		limit, err = time.ParseDuration(text + "s")
	}
	if err != nil || limit < 0 {
		return errors.New("expected a time such as 500ms, 30s or 2m")
	}
	*b = Budget(limit)
	return nil
}

func (b *Budget) String() string { return time.Duration(*b).String() }

// Type is what the help calls the flag's value.
func (b *Budget) Type() string { return "time" }
