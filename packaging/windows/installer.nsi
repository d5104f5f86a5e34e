; Installs for one user, with no administrator. Scores and settings are in %LOCALAPPDATA%\quadwell,
; which nothing here touches. packaging/windows/build defines VERSION, FILES, REMOVALS and OUTPUT.
Target amd64-unicode
Name Quadwell
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Quadwell ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Quadwell"
!define CLASSES "Software\Classes"
!define GAME "$INSTDIR\quadwell.exe"
InstallDir "$LOCALAPPDATA\Programs\Quadwell"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "../../resources/icons/quadwell.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${GAME}"
!include FileFunc.nsh
!include MUI2.nsh
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The game's languages. Windows's own is chosen, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Arabic
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Indonesian
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Korean
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE TradChinese
!insertmacro MUI_LANGUAGE Turkish
!insertmacro MUI_LANGUAGE Vietnamese

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Quadwell
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Quadwell Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Quadwell developers"

; A running program's files cannot be replaced or removed, so stop before any is.
!macro RequireClosed program
    StrCpy $0 "$INSTDIR\${program}"
    ${DoWhile} ${FileExists} $0
        ClearErrors
        FileOpen $1 $0 a
        ${IfNot} ${Errors}
            FileClose $1
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONSTOP "$(^FileError_NoIgnore)" /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AddFileType suffix type name
    WriteRegStr HKCU "${CLASSES}\${suffix}" "" "${type}"
    WriteRegStr HKCU "${CLASSES}\${type}" "" "${name}"
    WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "${GAME},0"
    WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"${GAME}" --open "%1"'
!macroend

!macro RemoveFileType suffix type
    DeleteRegKey HKCU "${CLASSES}\${type}"
    ReadRegStr $0 HKCU "${CLASSES}\${suffix}" ""
    ${If} $0 == "${type}"
        DeleteRegKey HKCU "${CLASSES}\${suffix}"
    ${EndIf}
!macroend

Section
    !insertmacro RequireClosed quadwell.exe
    !insertmacro RequireClosed quadwell-cli.exe
    ; Only the older version knows which files are its own.
    ${If} ${FileExists} "$INSTDIR\uninstall-quadwell.exe"
        ExecWait '"$INSTDIR\uninstall-quadwell.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall-quadwell.exe"
    CreateShortcut "$SMPROGRAMS\Quadwell.lnk" "${GAME}"
    !insertmacro AddFileType .qwreplay Quadwell.Replay "Quadwell replay"
    !insertmacro AddFileType .qwgame Quadwell.Game "Quadwell game"
    ${RefreshShellIcons}

    WriteRegStr HKCU "${ENTRY}" DisplayName Quadwell
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${ENTRY}" Publisher "Quadwell developers"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall-quadwell.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall-quadwell.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RequireClosed quadwell.exe
    !insertmacro RequireClosed quadwell-cli.exe
    ; By name, because the folder may hold the player's own files too.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-quadwell.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Quadwell.lnk"
    !insertmacro RemoveFileType .qwreplay Quadwell.Replay
    !insertmacro RemoveFileType .qwgame Quadwell.Game
    ${RefreshShellIcons}
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
