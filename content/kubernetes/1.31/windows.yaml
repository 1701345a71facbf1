format: 1
origin: model
changes:
  - pr: 109939
    kinds: [feature]
    author: claudiubelu
    audience: [developer]
    text:
      ja: |
        WindowsのHostProcessコンテナで動かすkube-proxyのイメージを、`make release-images KUBE_BUILD_WINDOWS=y`でビルドできます。
      en: |
        `make release-images KUBE_BUILD_WINDOWS=y` now builds a kube-proxy image for Windows HostProcess containers.
    based_on: "9c657a96"

  - pr: 125067
    kinds: [feature]
    author: neolit123
    audience: [operator]
    text:
      ja: |
        Windows版の`pause`も、`-v`でバージョンを表示できます。
      en: |
        On Windows too, `pause` prints its version with `-v`.
    based_on: "2b155e83"

  - pr: 112104
    kinds: [bug]
    author: oldium
    audience: [user]
    text:
      ja: |
        Windowsのcmd.exeで、空白を含むパスを二重引用符で囲んだ`EDITOR`や`KUBE_EDITOR`が使えるようになりました。
      en: |
        In cmd.exe on Windows, `EDITOR` and `KUBE_EDITOR` now work with a quoted path that has spaces.
    based_on: "5084e1b7"
