package cluster

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/ratelimit"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/smithy-go"
	"github.com/klauspost/compress/zstd"

	"assay/cmd/assay/internal/cli"
	"assay/pipeline"
)

const (
	// layout names the folder of this format. Another format has another folder, and never reads this one.
	layout = "v1"
	// maxEntryBytes is far above any result, and bounds what a stray object can cost.
	maxEntryBytes = 2 << 30
	storeAttempts = 5
	storeTimeout  = 10 * time.Minute
	connections   = 32
)

// store is the cache in a bucket. An entry is the SHA-256 of its name and body, then the body: one zstd frame.
type store struct {
	client   *s3.Client
	address  cli.ClusterAddress
	packer   *zstd.Encoder
	unpacker *zstd.Decoder
}

// storeFault is a request that the store did not serve. It may pass.
type storeFault struct{ text string }

func (f *storeFault) Error() string { return f.text }

// openStore takes the server and its keys from the environment alone, so it never asks a metadata
// service or a default host. It checks that it can write and read.
func openStore(ctx context.Context, address cli.ClusterAddress) (*store, error) {
	endpoint := cmp.Or(setting("AWS_ENDPOINT_URL_S3"), setting("AWS_ENDPOINT_URL"))
	if endpoint == "" {
		return nil, errors.New("the store has no default server; set AWS_ENDPOINT_URL, which for Amazon is https://s3.REGION.amazonaws.com")
	}
	if u, err := url.Parse(endpoint); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || u.User != nil || strings.ContainsAny(endpoint, "?#") {
		return nil, errors.New("AWS_ENDPOINT_URL is not usable; give an http or https address with no password or query")
	}
	id, secret := setting("AWS_ACCESS_KEY_ID"), setting("AWS_SECRET_ACCESS_KEY")
	if id == "" || secret == "" {
		return nil, errors.New("there are no keys for the store; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY")
	}
	s := &store{address: address, client: s3.New(s3.Options{
		BaseEndpoint: &endpoint, UsePathStyle: true,
		Region:      cmp.Or(setting("AWS_REGION"), setting("AWS_DEFAULT_REGION"), "us-east-1"),
		Credentials: credentials.NewStaticCredentialsProvider(id, secret, setting("AWS_SESSION_TOKEN")),
		// An entry has its own checksum, and not every server takes Amazon's.
		RequestChecksumCalculation: aws.RequestChecksumCalculationWhenRequired,
		ResponseChecksumValidation: aws.ResponseChecksumValidationWhenRequired,
		HTTPClient: awshttp.NewBuildableClient().WithTransportOptions(func(t *http.Transport) {
			t.MaxConnsPerHost, t.MaxIdleConnsPerHost, t.ResponseHeaderTimeout = connections, connections, time.Minute
		}),
		Retryer: retry.NewStandard(func(o *retry.StandardOptions) {
			o.MaxAttempts, o.RateLimiter = storeAttempts, ratelimit.None
		}),
	})}
	var err error
	if s.packer, err = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderCRC(false)); err != nil {
		return nil, err
	}
	if s.unpacker, err = zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxEntryBytes)); err != nil {
		return nil, err
	}
	if err = s.Put(ctx, "probe", []byte("assay")); err == nil {
		if _, err = s.Get(ctx, "probe"); gone(err) {
			err = fmt.Errorf("the store %s does not give back what it was sent; check that AWS_ENDPOINT_URL is an S3 server", address.Store())
		}
	}
	return s, err
}

// gone reports whether an error of Get says that the entry is absent or damaged.
func gone(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, pipeline.ErrDamaged)
}

func (s *store) key(name string) *string {
	return aws.String(path.Join(s.address.Prefix, layout, name))
}

func seal(name string, body []byte) []byte {
	hash := sha256.New()
	hash.Write([]byte(name + "\x00"))
	hash.Write(body)
	return hash.Sum(nil)
}

func (s *store) Has(ctx context.Context, name string) (bool, error) {
	_, err := s.client.HeadObject(ctx, &s3.HeadObjectInput{Bucket: &s.address.Bucket, Key: s.key(name)})
	if httpStatus(err) == http.StatusNotFound {
		return false, nil
	}
	return err == nil, s.explain(ctx, err)
}

func (s *store) Get(ctx context.Context, name string) ([]byte, error) {
	entry, err := s.download(ctx, name)
	if httpStatus(err) == http.StatusNotFound {
		return nil, fs.ErrNotExist
	} else if err != nil {
		return nil, s.explain(ctx, err)
	}
	if len(entry) >= sha256.Size && bytes.Equal(entry[:sha256.Size], seal(name, entry[sha256.Size:])) {
		if content, err := s.unpacker.DecodeAll(entry[sha256.Size:], nil); err == nil {
			return content, nil
		}
	}
	return nil, pipeline.ErrDamaged
}

// download asks again for a body that breaks off, which the SDK does not.
func (s *store) download(ctx context.Context, name string) (entry []byte, err error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	for range storeAttempts {
		var object *s3.GetObjectOutput
		if object, err = s.client.GetObject(ctx, &s3.GetObjectInput{Bucket: &s.address.Bucket, Key: s.key(name)}); err != nil {
			break
		}
		entry, err = io.ReadAll(io.LimitReader(object.Body, maxEntryBytes))
		_ = object.Body.Close()
		if err == nil {
			break
		}
	}
	return entry, err
}

func (s *store) Put(ctx context.Context, name string, content []byte) error {
	entry := s.packer.EncodeAll(content, make([]byte, sha256.Size))
	copy(entry, seal(name, entry[sha256.Size:]))
	limited, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	_, err := s.client.PutObject(limited, &s3.PutObjectInput{Bucket: &s.address.Bucket, Key: s.key(name), Body: bytes.NewReader(entry)})
	return s.explain(ctx, err)
}

// discard tries to remove an entry. One that stays costs only space.
func (s *store) discard(ctx context.Context, name string) {
	_, _ = s.client.DeleteObject(ctx, &s3.DeleteObjectInput{Bucket: &s.address.Bucket, Key: s.key(name)})
}

// httpStatus is 0 if no reply came.
func httpStatus(err error) int {
	if failed, ok := errors.AsType[*awshttp.ResponseError](err); ok && failed.Response != nil && failed.Response.Response != nil {
		return failed.HTTPStatusCode()
	}
	return 0
}

// explain replaces the SDK's chain of causes with the last one and its remedy.
func (s *store) explain(ctx context.Context, err error) error {
	if err == nil {
		return nil
	} else if ctx.Err() != nil {
		return ctx.Err()
	}
	said, remedy := err.Error(), "check AWS_ENDPOINT_URL and the server"
	if failed, ok := errors.AsType[*url.Error](err); ok {
		said = failed.Err.Error()
	}
	if refusal, ok := errors.AsType[smithy.APIError](err); ok {
		said = "the server says " + refusal.ErrorCode()
		switch status := httpStatus(err); {
		case refusal.ErrorCode() == "NoSuchBucket":
			remedy = "create the bucket, or check AWS_ENDPOINT_URL"
		case status == http.StatusMovedPermanently || refusal.ErrorCode() == "AuthorizationHeaderMalformed":
			remedy = "set AWS_REGION and AWS_ENDPOINT_URL for the bucket's region"
		case status == http.StatusForbidden || status == http.StatusUnauthorized:
			remedy = "check that AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY may list, read, write and delete there"
		}
	}
	return &storeFault{fmt.Sprintf("cannot use the store %s: %s; %s", s.address.Store(), safe(said), remedy)}
}

func setting(name string) string { return strings.TrimSpace(os.Getenv(name)) }
