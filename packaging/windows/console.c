/* minesweeper.com. A shell does not wait for a program that has no console, such as minesweeper.exe, but it
   looks for a .com before an .exe. This one runs the other, lends it the console and waits.
   It is in C so as to pass the command line on untouched: quotes say which patterns to expand. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

/* The game gets Ctrl+C too, and may have a file to finish first. */
static BOOL WINAPI keep_waiting(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

/* So that ending this program ends the game. */
static void bind_to_this_process(HANDLE game) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    };
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, game);
}

int main(void) {
    static WCHAR path[32768];
    DWORD length = GetModuleFileNameW(NULL, path, ARRAYSIZE(path)), status = 1;
    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION game;

    if (length < 3) return 1;
    wmemcpy(path + length - 3, L"exe", 3);
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &game)) {
        fprintf(stderr, "minesweeper: minesweeper.exe must be beside minesweeper.com (error %lu)\n", GetLastError());
        return 1;
    }
    bind_to_this_process(game.hProcess);
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}
