package dev.copra.js.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.mozilla.javascript.EvaluatorException;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.ArrayLiteral;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Loop;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.Scope;
import org.mozilla.javascript.ast.VariableDeclaration;
import org.mozilla.javascript.ast.VariableInitializer;

/** Refuses the newer syntax that Rhino accepts and then runs differently from the standard. */
final class SyntaxCheck {
    private final String file;
    private final Map<String, List<Name>> uses = new HashMap<>();
    private final List<AstNode> suspects = new ArrayList<>();

    private SyntaxCheck(String file) {
        this.file = file;
    }

    /** Throws an {@link EvaluatorException} for the first such construct. */
    static void check(AstRoot root, String file) {
        SyntaxCheck check = new SyntaxCheck(file);
        root.visit(check::collect);
        check.suspects.forEach(check::examine);
    }

    private boolean collect(AstNode node) {
        if (node instanceof Name name && Syntax.isVariable(name)) {
            uses.computeIfAbsent(name.getIdentifier(), key -> new ArrayList<>()).add(name);
        } else if (node instanceof VariableDeclaration declaration && !declaration.isVar()) {
            suspects.add(node);
        } else if (node instanceof ArrayLiteral array && array.isDestructuring()) {
            suspects.add(node);
        } else if (node instanceof FunctionNode function) {
            suspects.add(node);
            // Rhino's walk passes these by.
            for (AstNode value : Syntax.defaultsOf(function)) {
                value.setParent(function);
                value.visit(this::collect);
            }
        }
        return true;
    }

    private void examine(AstNode node) {
        if (node instanceof VariableDeclaration declaration) {
            for (VariableInitializer variable : declaration.getVariables()) {
                Syntax.declaredBy(variable.getTarget()).forEach(name -> examineVariable(declaration, variable, name));
            }
        } else if (node instanceof FunctionNode function) {
            examineFunction(function);
        } else if (!(Syntax.assignedTo(node) instanceof ArrayLiteral)) {
            throw refusal(
                    node,
                    "array destructuring reads by index here, which is wrong for sets, maps, generators and strings",
                    "Write out the items, as in var a = list[0]");
        }
    }

    private void examineVariable(VariableDeclaration declaration, VariableInitializer variable, Name name) {
        String id = name.getIdentifier();
        AstNode block = declaration.getParent();
        boolean inHeader = block instanceof Loop;
        boolean repeats = inHeader || Syntax.isInLoop(declaration);
        if (declaration.isConst() && repeats) {
            throw refusal(name, "const " + id + " in a loop would keep its first value", "Use let");
        }
        if (repeats && !inHeader && variable.getInitializer() == null) {
            throw refusal(
                    name, "let " + id + " in a loop would keep its last value", "Write let " + id + " = undefined");
        }
        for (Name use : usesOf(name)) {
            boolean inClosure = !Objects.equals(use.getEnclosingFunction(), name.getEnclosingFunction());
            if (inHeader && inClosure) {
                throw refusal(
                        use,
                        "every function made in this loop would share one " + id,
                        "Copy it first in the loop's body, as in let own = " + id);
            } else if (inHeader && Syntax.contains(declaration, use)) {
                throw refusal(
                        use, id + " cannot be read in the let that starts its loop", "Declare it before the loop");
            } else if (declaration.isConst() && Syntax.isWritten(use)) {
                throw refusal(use, "assigning to const " + id + " would be ignored", "Declare it with let");
            } else if (declaration.isConst() && !Syntax.contains(Syntax.blockOf(declaration), use)) {
                throw refusal(use, "const " + id + " would be visible here, outside its block", "Declare it with let");
            } else if (!inClosure && Syntax.startOf(use) < Syntax.startOf(name)) {
                throw refusal(use, id + " is used before its declaration", "Move the declaration up");
            }
        }
    }

    private void examineFunction(FunctionNode function) {
        Name name = function.getFunctionName();
        if (name != null && Syntax.isStrict(function) && Syntax.isStatementInBlock(function)) {
            for (Name use : usesOf(name)) {
                if (!Syntax.contains(function.getParent(), use)) {
                    throw refusal(
                            name,
                            "function " + name.getIdentifier() + " would be visible outside its block",
                            "Give it another name");
                }
            }
        }
        Syntax.defaultsOf(function).forEach(value -> value.visit(part -> examineDefault(function, part)));
    }

    private boolean examineDefault(FunctionNode function, AstNode part) {
        if (part instanceof Name name && Syntax.isVariable(name)) {
            org.mozilla.javascript.ast.Symbol local = function.getSymbol(name.getIdentifier());
            if (local != null && local.getDeclType() != Token.LP && function.equals(Syntax.scopeOf(name))) {
                throw refusal(
                        name,
                        "this default value would read the " + name.getIdentifier() + " of the function's body",
                        "Give one of the two another name");
            }
        }
        return true;
    }

    /** Returns the other mentions that Rhino takes for the same variable. */
    private List<Name> usesOf(Name declared) {
        Scope scope = Syntax.scopeOf(declared);
        return uses.getOrDefault(declared.getIdentifier(), List.of()).stream()
                .filter(use -> !use.equals(declared) && Objects.equals(Syntax.scopeOf(use), scope))
                .collect(Collectors.toList());
    }

    private EvaluatorException refusal(AstNode node, String problem, String advice) {
        return new EvaluatorException(
                problem + ", because Copra's JavaScript engine gets this newer syntax wrong. " + advice + ".",
                file,
                node.getLineno());
    }
}
