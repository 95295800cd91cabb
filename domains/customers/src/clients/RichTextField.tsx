import { Input } from '@mantine/core';
import { RichTextEditor } from '@mantine/tiptap';
import { useEditor } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import type { InputProps } from '@webgestor/ui';
import type { ReactNode } from 'react';
import '@mantine/tiptap/styles.css';
import './rich-text.css';

/** Only what the server keeps: paragraphs, lists and emphasis. */
const EXTENSIONS = [
  StarterKit.configure({
    blockquote: false,
    code: false,
    codeBlock: false,
    heading: false,
    horizontalRule: false,
    link: false,
    dropcursor: false,
    trailingNode: false,
  }),
];

const LABELS = {
  boldControlLabel: 'Negrito',
  italicControlLabel: 'Itálico',
  underlineControlLabel: 'Sublinhado',
  strikeControlLabel: 'Riscado',
  bulletListControlLabel: 'Lista',
  orderedListControlLabel: 'Lista numerada',
};

/** The value is HTML. It is read once, when the editor opens. */
export function RichTextField({ label = '', value, onChange, error, readOnly }: InputProps<string>): ReactNode {
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: value ?? '',
    editable: !readOnly,
    injectCSS: false,
    shouldRerenderOnTransaction: true,
    editorProps: { attributes: { role: 'textbox', 'aria-label': label, 'aria-multiline': 'true', class: 'rich-text' } },
    onUpdate: (changed) => onChange(changed.editor.isEmpty ? '' : changed.editor.getHTML()),
  });
  return (
    <Input.Wrapper error={error}>
      <RichTextEditor editor={editor} labels={LABELS} variant="subtle">
        <RichTextEditor.Toolbar>
          <RichTextEditor.ControlsGroup>
            <RichTextEditor.Bold />
            <RichTextEditor.Italic />
            <RichTextEditor.Underline />
            <RichTextEditor.Strikethrough />
            <RichTextEditor.BulletList />
            <RichTextEditor.OrderedList />
          </RichTextEditor.ControlsGroup>
        </RichTextEditor.Toolbar>
        <RichTextEditor.Content />
      </RichTextEditor>
    </Input.Wrapper>
  );
}
