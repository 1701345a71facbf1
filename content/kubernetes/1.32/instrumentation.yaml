format: 1
origin: model
changes:
  - pr: 127787
    kinds: [cleanup]
    author: Jefftree
    urgent: false
    audience: [operator]
    text:
      ja: |
        フィーチャーゲート`ComponentSLIs`をなくす変更ですが、1.32のリリースにはGAのフィーチャーゲートとして残っています(#128317)。`/metrics/slis`は常に使えます。
      en: |
        This change took out the `ComponentSLIs` gate, yet 1.32 shipped with it in place, as GA (#128317). `/metrics/slis` is available either way.
    based_on: "b0eb7ccd"
    notes:
      - date: 2026-12-25
        ja: |
          実際に指定できなくなるのは1.35です(#133742)。値は有効に固定されているため、1.32の時点で設定から外してかまいません。
        en: |
          The gate really disappears in 1.35 (#133742). As it is locked on, you can stop setting it now.
        paired: {ja: "8fa55f92", en: "dda2bb41"}
