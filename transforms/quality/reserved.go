package quality

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// checkReserved finds a host, address or key that could be somebody's. The text may be JSON.
func checkReserved(text string) *fault {
	word := 0 // where the current run of key characters began
	for i := 0; i <= len(text); i++ {
		for i < len(text) && inKey[text[i]] {
			i++
		}
		b := byteAt(text, i)
		if i-word < shortestKey && !telling[b] {
			word = i + 1
			continue
		}
		var f *fault
		if i-word >= shortestKey {
			f = checkKey(text, word, i)
		}
		switch {
		case f != nil:
		case b == '@' && i > word:
			f = checkMailHost(text[i+1:])
		case b == ':' && i > word && strings.HasPrefix(text[i:], "://"):
			f = checkURL(text[word:i], text[i+3:])
		case b == '.' && i-word == 3 && strings.EqualFold(text[word:i], "www") && isAlphanumeric(byteAt(text, i+1)):
			f = checkHost(hostAt(text[word:]))
		case b == '.' && isDigit(byteAt(text, i-1)) && isDigit(byteAt(text, i+1)):
			f = checkIPv4(text, i)
		case b == '\\' && isLetter(byteAt(text, i+1)):
			i++
		}
		if f != nil {
			return f
		}
		word = i + 1
	}
	return nil
}

// telling marks the bytes at which checkReserved has more to do.
var telling = [256]bool{'@': true, ':': true, '.': true, '\\': true}

var inKey = func() (table [256]bool) {
	for b := range table {
		table[b] = isAlphanumeric(byte(b)) || b == '_' || b == '-'
	}
	return table
}()

// hostAt returns the host name that starts the text, without the full stop of a sentence.
func hostAt(text string) string {
	end := strings.IndexFunc(text, func(r rune) bool { return !isWord(r) && r != '-' && r != '.' })
	if end >= 0 {
		text = text[:end]
	}
	return strings.ToLower(strings.TrimRight(text, ".-"))
}

// checkMailHost passes root@db1, lib@1.2.3 and logo@2x.png, which are not addresses.
func checkMailHost(text string) *fault {
	host := hostAt(text)
	dot := strings.LastIndexByte(host, '.')
	if dot <= 0 || strings.ContainsAny(host[dot:], "0123456789") || dot == 2 && isDigit(host[0]) && host[1] == 'x' {
		return nil
	}
	return checkHost(host)
}

func checkURL(scheme, rest string) *fault {
	if end := strings.IndexAny(rest, "/?#\\\"'<> \t\n"); end >= 0 {
		rest = rest[:end]
	}
	rest = rest[strings.LastIndexByte(rest, '@')+1:]
	if literal, isIPv6 := strings.CutPrefix(rest, "["); isIPv6 {
		literal, _, _ = strings.Cut(literal, "]")
		if address, err := netip.ParseAddr(literal); err == nil {
			return checkAddress(address)
		}
	}
	host := hostAt(rest)
	if address, err := netip.ParseAddr(host); err == nil {
		return checkAddress(address)
	}
	// Outside the web a name with no dot is a bucket or a volume, as in s3://backups.
	if host == "" || !strings.Contains(host, ".") && !strings.HasPrefix(strings.ToLower(scheme), "http") {
		return nil
	}
	return checkHost(host)
}

var reservedNames = []string{"example.com", "example.org", "example.net", "example", "test", "invalid", "localhost"}

func checkHost(host string) *fault {
	for _, name := range reservedNames {
		if front, under := strings.CutSuffix(host, name); under && (front == "" || strings.HasSuffix(front, ".")) {
			return nil
		}
	}
	return faultf(unreservedHost, "the host %q could be real; use one under .example, .test, .invalid or example.com", host)
}

// notAnAddress matches what comes before a version, a clause or the rings in a chemical name.
var notAnAddress = regexp.MustCompile(`(?i)(?:\b(?:v|ver|version|firmware|build|release|section|clause)|_version|§|cyclo)[\\"':= .\[(]*$`)

// checkIPv4 looks at the dotted numbers whose first dot is text[dot].
func checkIPv4(text string, dot int) *fault {
	start, end := dot, dot
	for isDigit(byteAt(text, start-1)) {
		start--
	}
	if byteAt(text, start-1) == '.' && isDigit(byteAt(text, start-2)) {
		return nil
	}
	for isDigit(byteAt(text, end)) || byteAt(text, end) == '.' && isDigit(byteAt(text, end+1)) {
		end++
	}
	if strings.Count(text[start:end], ".") != 3 {
		return nil
	}
	if address, err := netip.ParseAddr(text[start:end]); err == nil {
		if f := checkAddress(address); f != nil && !notAnAddress.MatchString(text[max(start-20, 0):start]) {
			return f
		}
	}
	return nil
}

var reservedRanges = []netip.Prefix{
	netip.MustParsePrefix("192.0.2.0/24"),
	netip.MustParsePrefix("198.51.100.0/24"),
	netip.MustParsePrefix("203.0.113.0/24"),
	netip.MustParsePrefix("255.0.0.0/8"), // network masks
	netip.MustParsePrefix("2001:db8::/32"),
}

func checkAddress(address netip.Addr) *fault {
	if address.IsPrivate() || address.IsLoopback() || address.IsUnspecified() ||
		slices.ContainsFunc(reservedRanges, func(p netip.Prefix) bool { return p.Contains(address) }) {
		return nil
	}
	return faultf(unreservedAddress, "the address %s could be real; use 192.0.2.x, 198.51.100.x, 203.0.113.x or 10.x.x.x", address)
}

const shortestKey = 16

// keyFormats are matched at the start of a long word, and only if it has one of the prefixes.
var keyFormats = []struct {
	provider string
	prefixes []string
	rest     *regexp.Regexp
}{
	{"AWS", []string{"AKIA", "ASIA"}, regexp.MustCompile(`^[A-Z0-9]{16}\b`)},
	{"GitHub", []string{"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"}, regexp.MustCompile(`^\w{30}`)},
	{"GitLab", []string{"glpat-"}, regexp.MustCompile(`^[\w-]{20}`)},
	{"Anthropic", []string{"sk-ant-"}, regexp.MustCompile(`^[\w-]{20}`)},
	{"OpenAI", []string{"sk-"}, regexp.MustCompile(`^(?:(?:proj|svcacct|admin)-[\w-]{20}|[A-Za-z0-9]{20})`)},
	{"Stripe", []string{"sk_live_", "sk_test_", "rk_live_", "rk_test_", "pk_live_", "whsec_"}, regexp.MustCompile(`^[A-Za-z0-9]{10}`)},
	{"Slack", []string{"xoxb-", "xoxp-", "xoxa-", "xoxr-", "xoxs-", "xapp-"}, regexp.MustCompile(`^[A-Za-z0-9-]{10}`)},
	{"Google", []string{"AIza", "GOCSPX-"}, regexp.MustCompile(`^[\w-]{28}`)},
	{"Hugging Face", []string{"hf_"}, regexp.MustCompile(`^[A-Za-z0-9]{30}`)},
	{"npm", []string{"npm_"}, regexp.MustCompile(`^[A-Za-z0-9]{36}`)},
	{"PyPI", []string{"pypi-AgE"}, regexp.MustCompile(`^[\w-]{20}`)},
	{"Twilio", []string{"SK"}, regexp.MustCompile(`^[0-9a-f]{32}\b`)},
	{"Shopify", []string{"shpat_", "shpss_"}, regexp.MustCompile(`^[0-9a-fA-F]{32}`)},
	{"DigitalOcean", []string{"dop_v1_"}, regexp.MustCompile(`^[0-9a-f]{64}`)},
}

// checkKey never quotes the key, since a release lists its drops.
func checkKey(text string, start, end int) *fault {
	word := text[start:end]
	for _, format := range keyFormats {
		for _, prefix := range format.prefixes {
			if rest, found := strings.CutPrefix(word, prefix); found && format.rest.MatchString(rest) {
				return faultf(keyFormat, "a string that starts with %q has the format of a key from %s; make up a prefix of your own", prefix, format.provider)
			}
		}
	}
	return nil
}
