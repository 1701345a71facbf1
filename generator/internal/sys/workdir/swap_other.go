//go:build !linux && !darwin

package workdir

func swap(site, dest string) error { return swapInTwoSteps(site, dest) }
