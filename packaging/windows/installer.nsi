; Installs Spielkiste for the current user. The matches are in a folder of their own, which
; nothing here touches.
;
; `build` defines VERSION, FROZEN (the program's folder), ARTWORK and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include WordFunc.nsh

!define WINDOW "$INSTDIR\spielkiste-window.exe"
!define UNINSTALLER "$INSTDIR\uninstall-spielkiste.exe"
!define MENU_ENTRY "$SMPROGRAMS\Spielkiste.lnk"
!define FILE_TYPE "Spielkiste.Match"
!define SUFFIX_KEY "Software\Classes\.spiel"
!define FILE_TYPE_KEY "Software\Classes\${FILE_TYPE}"
!define PROGRAM_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Spielkiste"

Name Spielkiste
OutFile "${OUTPUT}"
BrandingText "Spielkiste ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Spielkiste"
InstallDirRegKey HKCU "${PROGRAM_KEY}" InstallLocation
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Spielkiste
VIAddVersionKey /LANG=0 FileDescription "Spielkiste Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON "${ARTWORK}/icon.ico"
!define MUI_UNICON "${ARTWORK}/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ARTWORK}/side.bmp"

!define MUI_WELCOMEPAGE_TITLE "$(welcome_title)"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_HEADER_TEXT "$(installing)"
!define MUI_PAGE_HEADER_SUBTEXT "$(one_moment)"
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(finish_title)"
!define MUI_FINISHPAGE_TEXT "$(finish)"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_FINISHPAGE_RUN_TEXT "$(play_now)"
!insertmacro MUI_PAGE_FINISH

!define MUI_PAGE_HEADER_TEXT "$(remove_title)"
!define MUI_PAGE_HEADER_SUBTEXT "$(matches_stay)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(remove)"
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_TEXT "$(remove_title)"
!define MUI_PAGE_HEADER_SUBTEXT "$(one_moment)"
!insertmacro MUI_UNPAGE_INSTFILES

; Windows's own language decides, and the first is for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!include wording.nsh

; What installing and uninstalling share. NSIS wants the latter's functions to begin with "un.".
!macro SharedFunctions un
    ; Windows cannot replace a running program, and half of one would be left.
    Function ${un}WaitUntilClosed
        Pop $0
        ${DoWhile} ${FileExists} $0
            ClearErrors
            FileOpen $1 $0 a
            ${IfNot} ${Errors}
                FileClose $1
                ${Break}
            ${EndIf}
            ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(still_open)" /SD IDCANCEL IDCANCEL`
                SetErrorLevel 2
                Quit
            ${EndIf}
        ${Loop}
    FunctionEnd

    ; By name, because the user may keep other things in the same folder.
    Function ${un}RemoveProgram
        Push "${WINDOW}"
        Call ${un}WaitUntilClosed
        Push "$INSTDIR\spielkiste.exe"
        Call ${un}WaitUntilClosed
        ${If} ${FileExists} "${UNINSTALLER}"
            RMDir /r "$INSTDIR\_internal"
            RMDir /r "$INSTDIR\licences"
            Delete "${WINDOW}"
            Delete "$INSTDIR\spielkiste.exe"
        ${EndIf}
    FunctionEnd

    ; Takes this folder out of the user's PATH, and appends what is on the stack.
    Function ${un}ChangePath
        Pop $0
        ; NSIS reads a text that is too long for it as empty, so Windows is asked for the length.
        System::Call 'advapi32::RegGetValueW(p 0xFFFFFFFF80000001, w "Environment", w "Path", \
            i 0x1000FFFF, p 0, p 0, *i 0 r1)'
        StrLen $2 ";$INSTDIR;;"
        IntOp $1 $1 / 2
        IntOp $1 $1 + $2
        ${If} $1 >= ${NSIS_MAX_STRLEN}
            DetailPrint "$(path_too_long)"
            Return
        ${EndIf}
        ReadRegStr $1 HKCU Environment Path
        ${WordReplace} ";$1;" ";$INSTDIR;" ";" + $1
        StrCpy $1 $1 -1
        StrCpy $1 "$1$0" "" 1
        ${If} $1 == ""
            DeleteRegValue HKCU Environment Path
        ${Else}
            WriteRegExpandStr HKCU Environment Path $1
        ${EndIf}
        SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 STR:Environment /TIMEOUT=1000
    FunctionEnd
!macroend
!insertmacro SharedFunctions ""
!insertmacro SharedFunctions un.

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(windows_too_old)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section Program
    ; An older version's modules and migrations must not mingle with these.
    Call RemoveProgram
    SetOutPath $INSTDIR
    WriteUninstaller "${UNINSTALLER}"
    File /r "${FROZEN}/*"

    CreateShortcut "${MENU_ENTRY}" "${WINDOW}" "" "" 0 SW_SHOWNORMAL "" "$(slogan)"
    Push ";$INSTDIR"
    Call ChangePath

    WriteRegStr HKCU "${SUFFIX_KEY}" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${FILE_TYPE_KEY}" "" "$(match)"
    WriteRegStr HKCU "${FILE_TYPE_KEY}\DefaultIcon" "" '"${WINDOW}",0'
    WriteRegStr HKCU "${FILE_TYPE_KEY}\shell\open\command" "" '"${WINDOW}" open "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${PROGRAM_KEY}" DisplayName Spielkiste
    WriteRegStr HKCU "${PROGRAM_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${PROGRAM_KEY}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${PROGRAM_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${PROGRAM_KEY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${PROGRAM_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${PROGRAM_KEY}" EstimatedSize $0
    WriteRegDWORD HKCU "${PROGRAM_KEY}" NoModify 1
    WriteRegDWORD HKCU "${PROGRAM_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    Call un.RemoveProgram
    Delete "${UNINSTALLER}"
    RMDir $INSTDIR

    Delete "${MENU_ENTRY}"
    Push ""
    Call un.ChangePath

    ReadRegStr $0 HKCU "${SUFFIX_KEY}" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "${SUFFIX_KEY}"
    ${EndIf}
    DeleteRegKey HKCU "${FILE_TYPE_KEY}"
    ${RefreshShellIcons}

    DeleteRegKey HKCU "${PROGRAM_KEY}"
SectionEnd
