package cluster

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
)

const keyID, secretKey = "made-up-key-id", "made-up-secret"

// bucket is as much of S3 as the store uses.
type bucket struct {
	objects sync.Map
	// refusal, if set, is the code of a 403 for every request.
	refusal atomic.Value
	// cuts is how many of the next downloads break off.
	cuts atomic.Int64
}

func (b *bucket) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	object, found := b.objects.Load(r.URL.Path)
	switch {
	case b.refusal.Load() != nil:
		w.WriteHeader(http.StatusForbidden)
		fmt.Fprintf(w, "<Error><Code>%s</Code></Error>", b.refusal.Load())
	case r.Method == http.MethodPut:
		body, _ := io.ReadAll(r.Body)
		b.objects.Store(r.URL.Path, body)
	case r.Method == http.MethodDelete:
		b.objects.Delete(r.URL.Path)
	case !found:
		w.WriteHeader(http.StatusNotFound)
	default:
		body := object.([]byte)
		w.Header().Set("Content-Length", fmt.Sprint(len(body)))
		if b.cuts.Add(-1) >= 0 {
			body = body[:len(body)/2]
		}
		_, _ = w.Write(body)
	}
}

func testStore(t *testing.T) (*store, *bucket) {
	t.Helper()
	b := &bucket{}
	server := httptest.NewServer(b)
	t.Cleanup(server.Close)
	t.Setenv("AWS_ENDPOINT_URL_S3", server.URL)
	t.Setenv("AWS_ACCESS_KEY_ID", keyID)
	t.Setenv("AWS_SECRET_ACCESS_KEY", secretKey)
	s, err := openStore(t.Context(), cli.ClusterAddress{Bucket: "bucket", Prefix: "a/b"})
	if err != nil {
		t.Fatal(err)
	}
	return s, b
}

func TestTheStoreGivesBackJustWhatWasPut(t *testing.T) {
	s, b := testStore(t)
	ctx, content := t.Context(), bytes.Repeat([]byte("row "), 1000)
	if err := errors.Join(s.Put(ctx, "one", content), s.Put(ctx, "empty", nil)); err != nil {
		t.Fatal(err)
	}
	b.cuts.Store(2)
	if got, err := s.Get(ctx, "one"); err != nil || !bytes.Equal(got, content) {
		t.Errorf("after two broken downloads, got %d bytes and %v", len(got), err)
	}
	if got, err := s.Get(ctx, "empty"); err != nil || len(got) > 0 {
		t.Errorf("an empty entry gave %q and %v", got, err)
	}
	stored, _ := b.objects.Load("/bucket/a/b/v1/one")
	entry := stored.([]byte)
	flipped := bytes.Clone(entry)
	flipped[len(flipped)-1] ^= 1
	for name, object := range map[string][]byte{"one": flipped, "short": entry[:10], "moved": entry} {
		b.objects.Store("/bucket/a/b/v1/"+name, object)
		if _, err := s.Get(ctx, name); !errors.Is(err, pipeline.ErrDamaged) {
			t.Errorf("%s gave %v", name, err)
		}
	}
	had, _ := s.Has(ctx, "one")
	s.discard(ctx, "one")
	has, err := s.Has(ctx, "one")
	if _, missing := s.Get(ctx, "one"); !had || has || err != nil || !errors.Is(missing, fs.ErrNotExist) {
		t.Errorf("had %v, has %v, with %v and %v", had, has, err, missing)
	}
}

func TestARefusalIsNoMissAndQuotesNoKey(t *testing.T) {
	s, b := testStore(t)
	b.refusal.Store("Unknown-" + keyID)
	_, getErr := s.Get(t.Context(), "one")
	_, hasErr := s.Has(t.Context(), "one")
	for _, err := range []error{getErr, hasErr, s.Put(t.Context(), "one", nil)} {
		if _, ok := errors.AsType[*storeFault](err); !ok || strings.Contains(err.Error(), keyID) || !strings.Contains(err.Error(), "may list, read") {
			t.Errorf("got %v", err)
		}
	}
}
