package web

import (
	"bytes"
	"embed"
	"fmt"
	"hash/fnv"
	"net/http"
	"path"
	"time"
)

//go:embed page
var pageFiles embed.FS

// mediaTypes is fixed, as the system's own table may call a module text/plain, which browsers will not run.
func mediaTypes() map[string]string {
	return map[string]string{
		".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8",
		".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
	}
}

// page serves the embedded files. Browsers must ask each time, so that a new binary never runs old scripts.
func page() http.Handler {
	types := mediaTypes()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := r.URL.Path
		if name == "/" {
			name = "/index.html"
		}
		data, err := pageFiles.ReadFile("page" + name)
		switch {
		case err != nil || types[path.Ext(name)] == "":
			http.Error(w, "There is nothing here. The page is at /.", http.StatusNotFound)
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			w.Header().Set("Allow", "GET, HEAD")
			refuse(w, http.StatusMethodNotAllowed, "this is the page; the API is under /api/")
		default:
			sum := fnv.New64a()
			sum.Write(data)
			w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sum.Sum64()))
			w.Header().Set("Cache-Control", "no-cache")
			w.Header().Set("Content-Type", types[path.Ext(name)])
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
		}
	})
}
