package web

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// policy allows the page its own files and its own API, and no way to turn a string into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types sheet"

// guard keeps other sites out: by Origin those that call the server, and by
// Host those that point a name of their own at it.
func guard(options Options, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		switch host, origin := (&url.URL{Host: r.Host}).Hostname(), r.Header.Get("Origin"); {
		case !options.allows(host):
			refuse(w, http.StatusForbidden, fmt.Sprintf("the host %q is not this server's; allow it with --host", host))
		case origin != "" && !strings.EqualFold(origin, "http://"+r.Host) && !strings.EqualFold(origin, "https://"+r.Host):
			refuse(w, http.StatusForbidden, fmt.Sprintf("requests from %q are refused: only the server's own page may call it", origin))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (o Options) allows(host string) bool {
	same := func(name string) bool { return strings.EqualFold(name, host) }
	if same("localhost") || slices.ContainsFunc(o.Hosts, same) {
		return true
	}
	address, err := netip.ParseAddr(host)
	return err == nil && (o.Public || address.IsLoopback())
}
