import { starters } from "@oddsmith/samples/book";
import { type ReactNode, useState } from "react";
import { useText } from "../../state/language.js";
import { Button } from "../../ui/button.js";
import { ConfirmButton } from "../../ui/confirm-button.js";
import { Modal } from "../../ui/modal.js";
import { bookMessages } from "./messages.js";
import { BUNDLED, type Source } from "./shelf.js";

import { INK_STARTER } from "./workshop/help.js";

const BOOKS = {
  twoDice: { name: "book.yaml", text: starters["2d6"] },
  percentile: { name: "book.yaml", text: starters.d100 },
  ink: { name: "story.ink", text: INK_STARTER },
  bundled: BUNDLED,
};

export function NewBook({ onChoose }: { onChoose(book: Source): void }): ReactNode {
  const text = useText(bookMessages).newBook;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text.title}
      </Button>
      {isOpen && (
        <Modal title={text.title} onClose={() => setOpen(false)}>
          <ul className="plain-list stack offers">
            {(Object.keys(BOOKS) as (keyof typeof BOOKS)[]).map((name) => (
              <li key={name}>
                <ConfirmButton label={text[name].label} onConfirm={() => onChoose(BOOKS[name])} />
                <span className="small">{text[name].gives}</span>
              </li>
            ))}
          </ul>
          <p className="muted small">{text.keeps}</p>
        </Modal>
      )}
    </>
  );
}
