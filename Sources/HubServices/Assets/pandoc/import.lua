-- Leaves only what a text here can hold. HubFormats/Books/ConvertedText.swift takes it from there.
local KEPT_SPACE = "\u{2008}"

local function comment(text)
  return "<!-- " .. text:gsub("%-%-+", "-") .. " -->"
end

local function content(element)
  return element.content
end

-- Markdown reads no emphasis that starts or ends in a space.
local function withSpacesOutside(element)
  local inside = element.content
  local before, after = "", ""
  local first = inside[1]
  while first and first.t == "Str" and first.text:sub(1, #KEPT_SPACE) == KEPT_SPACE do
    before = before .. KEPT_SPACE
    first.text = first.text:sub(#KEPT_SPACE + 1)
  end
  local last = inside[#inside]
  while last and last.t == "Str" and last.text:sub(-#KEPT_SPACE) == KEPT_SPACE do
    after = after .. KEPT_SPACE
    last.text = last.text:sub(1, -#KEPT_SPACE - 1)
  end
  element.content = inside
  if pandoc.utils.stringify(inside) == "" then return inside .. { pandoc.Str(before .. after) } end
  return { pandoc.Str(before), element, pandoc.Str(after) }
end

Emph, Strong, Underline, Strikeout = withSpacesOutside, withSpacesOutside, withSpacesOutside, withSpacesOutside
Div, Superscript, Subscript, SmallCaps = content, content, content, content

function Image()
  return {}
end

function Figure(figure)
  return figure.content .. figure.caption.long
end

-- Tracked changes are accepted, and a comment in the margin becomes a private one.
function Span(span)
  if span.classes:includes("deletion") then return {} end
  if span.classes:includes("comment-start") then return pandoc.RawInline("html", comment(pandoc.utils.stringify(span))) end
  return span.content
end

function Link(link)
  if link.target:match("^#_Toc") or link.target:match("^#__RefHeading") then return {} end
  if not link.target:match("^https?:") and not link.target:match("^mailto:") then return link.content end
  -- Word underlines every link.
  return link:walk({ Underline = content })
end

function Para(paragraph)
  if #paragraph.content == 0 then return pandoc.Para({ pandoc.Str(KEPT_SPACE) }) end
end

-- A heading becomes a name, so its footnotes go under it.
function Header(header)
  local notes = pandoc.List()
  local words = header.content:walk({
    Note = function(note)
      notes:insert(note)
      return {}
    end,
  })
  local name = pandoc.utils.stringify(words)
  local blocks = pandoc.List(name == "" and {} or { pandoc.Header(header.level, { pandoc.Str(name) }) })
  return blocks .. (#notes > 0 and { pandoc.Para(notes) } or {})
end

function Table(grid)
  local cells = pandoc.List()
  local simple = pandoc.utils.to_simple_table(grid)
  for _, row in ipairs(pandoc.List({ simple.headers }) .. simple.rows) do
    for _, cell in ipairs(row) do
      if #cell > 0 then cells:insert(pandoc.Para(pandoc.utils.blocks_to_inlines(cell))) end
    end
  end
  return cells
end

-- The title page is kept, privately.
function Pandoc(document)
  local facts = pandoc.List()
  for _, name in ipairs({ "title", "subtitle", "author", "abstract" }) do
    local value = document.meta[name] or ""
    if pandoc.utils.type(value) == "Blocks" then value = pandoc.utils.blocks_to_inlines(value, { pandoc.Space() }) end
    local fact = pandoc.utils.stringify(value)
    if fact ~= "" then facts:insert(fact) end
  end
  if #facts > 0 then document.blocks:insert(1, pandoc.RawBlock("html", comment(table.concat(facts, " · ")))) end
  return document
end
