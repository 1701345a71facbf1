package main

import (
	"bytes"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"
)

const (
	loopback = "127.0.0.1"
	// startPatience allows for a busy machine; an idle one takes a few seconds.
	startPatience = 5 * time.Minute
)

// apiServer is a release's kube-apiserver with default gates and an etcd of its own, both on loopback.
type apiServer struct {
	dir, url, token string
	client          *http.Client
	programs        []*exec.Cmd
}

func startAPIServer(r *release, etcd string) (*apiServer, error) {
	dir, err := os.MkdirTemp("", "enpitsu-verify")
	if err != nil {
		return nil, err
	}
	s := &apiServer{dir: dir, token: rand.Text()}
	if err := s.start(filepath.Join(r.dir, "bin", "kube-apiserver"), etcd); err != nil {
		said, _ := os.ReadFile(s.file("log"))
		s.stop()
		return nil, fmt.Errorf("starting kube-apiserver %s: %w\n%s", r.version, err, said[max(len(said)-2000, 0):])
	}
	return s, nil
}

func (s *apiServer) file(name string) string { return filepath.Join(s.dir, name) }

func (s *apiServer) start(program, etcd string) error {
	ports, err := freePorts(3)
	if err != nil {
		return err
	}
	if err := s.writeSecrets(); err != nil {
		return err
	}
	store, peer := "http://"+net.JoinHostPort(loopback, ports[0]), "http://"+net.JoinHostPort(loopback, ports[1])
	s.url = "https://" + net.JoinHostPort(loopback, ports[2])
	if err := s.run(etcd, "--data-dir="+s.file("etcd"), "--listen-client-urls="+store, "--advertise-client-urls="+store,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer); err != nil {
		return err
	}
	if err := s.run(program, "--etcd-servers="+store, "--bind-address="+loopback, "--advertise-address="+loopback, "--secure-port="+ports[2],
		"--endpoint-reconciler-type=none", "--cert-dir="+s.dir, "--token-auth-file="+s.file("tokens"), "--authorization-mode=RBAC",
		"--service-account-issuer="+s.url, "--service-account-key-file="+s.file("key"), "--service-account-signing-key-file="+s.file("key"),
		"--service-cluster-ip-range=10.0.0.0/24", "--allow-privileged=true",
		// These look up objects that the samples only name. They neither add nor drop a gated field.
		"--disable-admission-plugins=ServiceAccount,RuntimeClass,Priority"); err != nil {
		return err
	}
	for deadline := time.Now().Add(startPatience); ; time.Sleep(time.Second) {
		if err = s.ready(); err == nil || time.Now().After(deadline) {
			return err
		}
	}
}

func freePorts(n int) (ports []string, err error) {
	for range n {
		listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", net.JoinHostPort(loopback, "0"))
		if err != nil {
			return nil, err
		}
		defer listener.Close() // only at the end, so that the ports differ
		ports = append(ports, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	}
	return ports, nil
}

func (s *apiServer) writeSecrets() error {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return err
	}
	der, err := x509.MarshalECPrivateKey(key)
	return errors.Join(err,
		os.WriteFile(s.file("key"), pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der}), 0o600),
		os.WriteFile(s.file("tokens"), []byte(s.token+",verify,verify,system:masters\n"), 0o600))
}

func (s *apiServer) run(program string, args ...string) error {
	log, err := os.OpenFile(s.file("log"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := exec.Command(program, args...)
	cmd.Stdout, cmd.Stderr, cmd.Env = log, log, []string{} // no proxy, cluster or ETCD_ setting of the user's
	if err := cmd.Start(); err != nil {
		return err
	}
	s.programs = append(s.programs, cmd)
	return nil
}

// ready returns nil once the server has made its certificate and the default namespace.
func (s *apiServer) ready() error {
	certificate, err := os.ReadFile(s.file("apiserver.crt"))
	if err != nil {
		return err
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)
	s.client = &http.Client{Timeout: patience, Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}
	for _, path := range []string{"/readyz", "/api/v1/namespaces/default"} {
		if status, body, err := s.send(http.MethodGet, path, nil); err != nil || status != http.StatusOK {
			return errors.Join(fmt.Errorf("%s: %d %.200s", path, status, body), err)
		}
	}
	return nil
}

func (s *apiServer) send(method, path string, object any) (status int, body []byte, err error) {
	data, err := json.Marshal(object)
	if err != nil {
		return 0, nil, err
	}
	request, err := http.NewRequest(method, s.url+path, bytes.NewReader(data))
	if err != nil {
		return 0, nil, err
	}
	request.Header = http.Header{"Authorization": {"Bearer " + s.token}, "Content-Type": {"application/json"}}
	response, err := s.client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	return response.StatusCode, body, err
}

func (s *apiServer) stop() {
	for _, cmd := range s.programs {
		_ = cmd.Process.Kill() // it may have ended by itself
		_ = cmd.Wait()
	}
	_ = os.RemoveAll(s.dir)
}
