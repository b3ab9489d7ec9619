// Each library as its own documentation sets it up, with nothing done for the prompt's sake.
import MuiDialog from "@mui/material/Dialog";
import MuiDialogContent from "@mui/material/DialogContent";
import MuiDialogTitle from "@mui/material/DialogTitle";
import * as Radix from "@radix-ui/react-dialog";
import type { ReactNode } from "react";
import { Drawer } from "vaul";
import type { FrameProps } from "./frames.tsx";

function Shadcn({ closed, onDismiss, children }: FrameProps): ReactNode {
  return (
    <Radix.Root open={!closed} onOpenChange={onDismiss}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 bg-black/50" />
        <Radix.Content
          aria-describedby={undefined}
          className="fixed top-[50%] left-[50%] z-50 grid w-full max-w-[calc(100%-2rem)] translate-x-[-50%] translate-y-[-50%] gap-4 rounded-lg border bg-white p-6 shadow-lg sm:max-w-lg"
        >
          <Radix.Title className="text-lg leading-none font-semibold">Your move</Radix.Title>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

function Vaul({ closed, onDismiss, children }: FrameProps): ReactNode {
  return (
    <Drawer.Root open={!closed} onOpenChange={onDismiss}>
      <Drawer.Portal>
        <Drawer.Overlay className="fixed inset-0 z-50 bg-black/50" />
        <Drawer.Content
          aria-describedby={undefined}
          className="fixed inset-x-0 bottom-0 z-50 mt-24 flex h-auto max-h-[80vh] flex-col rounded-t-lg border-t bg-white"
        >
          <Drawer.Title className="p-4 font-semibold">Your move</Drawer.Title>
          {children}
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}

function Mui({ closed, onDismiss, children }: FrameProps): ReactNode {
  return (
    <MuiDialog open={!closed} onClose={onDismiss}>
      <MuiDialogTitle>Your move</MuiDialogTitle>
      <MuiDialogContent>{children}</MuiDialogContent>
    </MuiDialog>
  );
}

export const LIBRARIES = { shadcn: Shadcn, vaul: Vaul, mui: Mui };
