appId: org.magiah.app
directories:
  output: release
publish: null

files:
  - dist-main
  - dist-renderer
  - db
  - models
  - '!**/*.map'
  - '!node_modules/better-sqlite3/{deps,src}'

# better-sqlite3's prebuilt binaries use Node-API, so they serve Electron as they are.
npmRebuild: false
asar: true
# Native code, WebAssembly, and what worker threads load by path.
asarUnpack:
  - node_modules/{better-sqlite3,onnxruntime-*,piscina}/**
  - '**/*.node'
  - models/**

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Apple silicon refuses an unsigned build whose fuses have been changed.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: magiah
    name: Magiah corpus
    description: Magiah corpus
    mimeType: application/x-magiah
    role: Editor
    rank: Owner

mac:
  category: public.app-category.productivity
  target:
    - target: dmg
      arch: [arm64, x64]

win:
  target: nsis

linux:
  category: Office
  target: AppImage
appImage:
  # The default list switches Chromium's sandbox off.
  executableArgs: []
