package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
)

// maxBodyBytes has room for the longest text, with its escapes and some marks.
const maxBodyBytes = 4 * model.MaxTextBytes

// call is one path of the API. Its result is written as JSON, unless it is a *file.
type call struct {
	method string
	run    func(ctx context.Context, body []byte) (any, error)
}

// file is a result to be saved as it is.
type file struct {
	name, mediaType string
	data            []byte
}

// badRequest is an error in the request itself, and not in the puzzle that it carries.
type badRequest struct{ error }

func badf(format string, args ...any) error { return badRequest{fmt.Errorf(format, args...)} }

// post makes a call whose body is a JSON object.
func post[Request any](run func(context.Context, Request) (any, error)) call {
	return call{http.MethodPost, func(ctx context.Context, body []byte) (any, error) {
		var request Request
		err := json.Unmarshal(body, &request)
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
			return nil, badf("the field %q cannot be a JSON %s", wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:], wrong.Value)
		} else if ok {
			return nil, badf("the body must be a JSON object, and is a JSON %s", wrong.Value)
		} else if err != nil {
			return nil, badf("the body must be a JSON object: %v", err)
		}
		return run(ctx, request)
	}}
}

// api runs calls within the limits on size, time and the number at once.
type api struct {
	budget report.Budget
	slots  chan struct{}
	calls  map[string]call
}

func (a *api) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	c, ok := a.calls[strings.TrimPrefix(r.URL.Path, "/api/")]
	if !ok {
		names := strings.Join(slices.Sorted(maps.Keys(a.calls)), ", ")
		refuse(w, http.StatusNotFound, fmt.Sprintf("there is no call %q: choose from %s", r.URL.Path, names))
		return
	}
	if r.Method != c.method {
		w.Header().Set("Allow", c.method)
		refuse(w, http.StatusMethodNotAllowed, fmt.Sprintf("%s takes %s", r.URL.Path, c.method))
		return
	}
	result, err := a.run(w, r, c)
	// Only a writer that has no deadlines can fail here.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTime))
	if err != nil {
		status, message := explainError(err)
		refuse(w, status, message)
	} else if f, ok := result.(*file); ok {
		w.Header().Set("Content-Type", f.mediaType)
		w.Header().Set("Content-Disposition", `attachment; filename="`+f.name+`"`)
		_, _ = w.Write(f.data) // The client has gone.
	} else {
		reply(w, http.StatusOK, result)
	}
}

// fault is a panic, kept from ending the connection without a word.
type fault struct{ error }

// run works under the request's context, which ends when the client goes away.
func (a *api) run(w http.ResponseWriter, r *http.Request, c call) (result any, err error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, &model.LimitError{What: "bytes in a request", Limit: maxBodyBytes}
	} else if err != nil {
		return nil, badf("the body did not arrive: %v", err)
	}
	ctx, cancel := a.budget.Start(r.Context())
	defer cancel()
	select {
	case a.slots <- struct{}{}:
		defer func() { <-a.slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fault{fmt.Errorf("nlsolve has a bug that this puzzle shows: %v", cause)}
		}
	}()
	return c.run(ctx, body)
}

func explainError(err error) (status int, message string) {
	switch {
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return http.StatusServiceUnavailable, "time ran out; start the server with a longer --timeout to allow more"
	case errors.As(err, new(*model.LimitError)):
		return http.StatusRequestEntityTooLarge, err.Error()
	case errors.As(err, new(badRequest)):
		return http.StatusBadRequest, err.Error()
	case errors.As(err, new(fault)):
		return http.StatusInternalServerError, err.Error()
	}
	return http.StatusUnprocessableEntity, err.Error()
}

func reply(w http.ResponseWriter, status int, object any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = report.Write(w, object) // The client has gone.
}

func refuse(w http.ResponseWriter, status int, message string) {
	reply(w, status, struct {
		Version int    `json:"version"`
		Error   string `json:"error"`
	}{report.Version, message})
}
