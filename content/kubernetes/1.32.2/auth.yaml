format: 1
origin: model
changes:
  - pr: 130015
    kinds: [bug]
    author: aramase
    audience: [operator]
    title:
      ja: audienceの制限が1.32で無効に戻る
      en: The audience restriction is disabled again in 1.32
    text:
      ja: |
        `azureFile`ボリュームが`failed to get service accoount token attributes`で失敗するため、`ServiceAccountNodeAudienceRestriction`は1.32でデフォルトで無効に戻りました。ServiceAccountのトークンを使うCSIドライバーでin-treeのボリュームを動かしている場合は、1.32では有効にしないでください。
      en: |
        `ServiceAccountNodeAudienceRestriction` is disabled by default again in 1.32, because `azureFile` volumes failed with `failed to get service accoount token attributes`. Do not enable it on 1.32 if in-tree volumes use a CSI driver that needs ServiceAccount tokens.
    based_on: "998134ef"
